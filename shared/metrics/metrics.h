#pragma once

#include "clock.h"
#include "enumnames.h"
#include "httpmessage.h"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace carillon {

class Settings;

/// One metric with a series for each value of an enum: the only kind of label, so that none can grow without bound.
template<class Metric, NamedEnum Enum>
class MetricBy
{
public:
    MetricBy(prometheus::Family<Metric> &family, const std::string &label)
    {
        for (size_t index = 0; index < m_series.size(); ++index)
            m_series[index] = &family.Add({{label, enumNames<Enum>[index]}});
    }

    Metric &operator[](Enum value) const { return *m_series[size_t(value)]; }

private:
    std::array<Metric *, enumNames<Enum>.size()> m_series{};
};

class DurationHistogram
{
public:
    explicit DurationHistogram(prometheus::Histogram &histogram) : m_histogram(histogram) {}

    void observe(Duration duration) const;

private:
    prometheus::Histogram &m_histogram;
};

/// A daemon's figures for Prometheus. Each name gets the daemon's prefix.
class Metrics
{
public:
    explicit Metrics(const std::string &prefix);

    prometheus::Counter &counter(const std::string &name, const std::string &help);
    prometheus::Gauge &gauge(const std::string &name, const std::string &help);
    /// For what should take a moment: from a millisecond to a minute.
    DurationHistogram delays(const std::string &name, const std::string &help);
    /// For runs: from ten milliseconds to a day.
    DurationHistogram durations(const std::string &name, const std::string &help);

    template<NamedEnum Enum>
    MetricBy<prometheus::Counter, Enum> counters(const std::string &name, const std::string &help,
                                                 const std::string &label)
    {
        return {counterFamily(name, help), label};
    }
    template<NamedEnum Enum>
    MetricBy<prometheus::Gauge, Enum> gauges(const std::string &name, const std::string &help, const std::string &label)
    {
        return {gaugeFamily(name, help), label};
    }

    /// The figures, if the request bears the token. Without a token they are not served.
    HttpResponse serve(const HttpRequest &request, const QByteArray &token) const;

private:
    prometheus::Family<prometheus::Counter> &counterFamily(const std::string &name, const std::string &help);
    prometheus::Family<prometheus::Gauge> &gaugeFamily(const std::string &name, const std::string &help);
    DurationHistogram histogram(const std::string &name, const std::string &help, const std::vector<double> &bounds);

    std::string m_prefix;
    prometheus::Registry m_registry;
};

/// It is a token of its own, because the others would let whoever scrapes also run jobs.
void addMetricsTokenTo(Settings &settings, QByteArray &token);

} // namespace carillon
