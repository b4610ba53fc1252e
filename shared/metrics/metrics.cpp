#include "metrics.h"

#include "secrets.h"
#include "settings.h"
#include "version.h"

#include <prometheus/text_serializer.h>

namespace carillon {

void DurationHistogram::observe(Duration duration) const
{
    m_histogram.Observe(std::chrono::duration<double>(std::max(duration, 0ms)).count());
}

Metrics::Metrics(const std::string &prefix) : m_prefix(prefix)
{
    gaugeFamily("build_info", "The version, as a label.").Add({{"version", productVersion().toStdString()}}).Set(1);
}

prometheus::Counter &Metrics::counter(const std::string &name, const std::string &help)
{
    return counterFamily(name, help).Add({});
}

prometheus::Gauge &Metrics::gauge(const std::string &name, const std::string &help)
{
    return gaugeFamily(name, help).Add({});
}

DurationHistogram Metrics::delays(const std::string &name, const std::string &help)
{
    return histogram(name, help, {0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60});
}

DurationHistogram Metrics::durations(const std::string &name, const std::string &help)
{
    return histogram(name, help, {0.01, 0.1, 0.5, 1, 5, 15, 60, 300, 900, 3600, 14'400, 86'400});
}

HttpResponse Metrics::serve(const HttpRequest &request, const QByteArray &token) const
{
    if (token.isEmpty())
        return HttpResponse::text(403, "metrics are served only with the setting metrics-token");
    if (!isSameSecret(bearerTokenOf(request), token))
        return HttpResponse::text(401, "this needs the metrics token, as a bearer token");
    return {200,
            {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}},
            QByteArray::fromStdString(prometheus::TextSerializer().Serialize(m_registry.Collect()))};
}

prometheus::Family<prometheus::Counter> &Metrics::counterFamily(const std::string &name, const std::string &help)
{
    return prometheus::BuildCounter().Name(m_prefix + name).Help(help).Register(m_registry);
}

prometheus::Family<prometheus::Gauge> &Metrics::gaugeFamily(const std::string &name, const std::string &help)
{
    return prometheus::BuildGauge().Name(m_prefix + name).Help(help).Register(m_registry);
}

DurationHistogram Metrics::histogram(const std::string &name, const std::string &help,
                                     const std::vector<double> &bounds)
{
    return DurationHistogram(
        prometheus::BuildHistogram().Name(m_prefix + name).Help(help).Register(m_registry).Add({}, bounds));
}

void addMetricsTokenTo(Settings &settings, QByteArray &token)
{
    settings.add("metrics-token", "TOKEN", "Serve /metrics to whoever bears this token.", {}, token, parseToken);
}

} // namespace carillon
