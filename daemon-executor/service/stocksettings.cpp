#include "stocksettings.h"

#include "springconfig.h"
#include "text.h"

namespace carillon {

namespace {

using Convert = std::function<Result<QString>(const QString &)>;

Result<QString> unchanged(const QString &value)
{
    return value;
}

Result<QString> withoutEmptyItems(const QString &list)
{
    return list.split(u',', Qt::SkipEmptyParts).join(u',');
}

/// Like a stock executor, on every interface.
Result<QString> listeningOn(const QString &port)
{
    const Result<qint64> number = parseInteger(port, -1, 65'535);
    return number ? Result<QString>(u"0.0.0.0:%1"_s.arg(std::max<qint64>(*number, 0))) : number.error();
}

Result<QString> ageOfLogs(const QString &days)
{
    constexpr qint64 forEver = 3650;
    const Result<qint64> number = parseInteger(days, INT_MIN, INT_MAX);
    return number ? Result<QString>(u"%1d"_s.arg(*number < 3 ? forEver : std::min(*number, forEver))) : number.error();
}

} // namespace

Result<Settings::Borrowed> readStockSettings(const QString &path, const QProcessEnvironment &environment)
{
    const Result<SpringConfig> config = SpringConfig::read(path, environment);
    if (!config)
        return config.error();

    Settings::Borrowed settings;
    // A later key outranks an earlier one, unless it is empty.
    const auto take = [&](const QString &setting, const QString &key, const Convert &convert) {
        const Result<QString> value = config->value("xxl.job." + key);
        if (!value || !value->isEmpty())
            settings.insert_or_assign(
                setting, Settings::BorrowedValue{path + ": xxl.job." + key, value ? convert(*value) : value});
    };
    take("listen", "executor.port", listeningOn);
    take("advertise", "executor.ip", unchanged);
    take("advertise", "executor.address", unchanged);
    take("admin", "admin.addresses", withoutEmptyItems);
    take("group", "executor.appname", unchanged);
    for (const char *key : {"accessToken", "admin.accessToken", "executor.accessToken"})
        take("executor-token", QString::fromLatin1(key), unchanged);
    take("data", "executor.logpath", [](const QString &folder) { return QString(folder + "/carillon"); });
    take("log-age", "executor.logretentiondays", ageOfLogs);
    take("scripts", "executor.glueenabled", unchanged);

    if (settings.empty())
        return Error{ErrorCode::Invalid, path, "has none of a stock executor's keys, such as xxl.job.admin.addresses"};
    if (const Result<QString> enabled = config->value("xxl.job.executor.enabled");
        enabled && enabled->toLower() == "false")
        return Error{ErrorCode::Invalid, path, "turns the executor off, with xxl.job.executor.enabled"};
    settings.try_emplace("listen", Settings::BorrowedValue{path, listeningOn("9999")});
    settings.try_emplace("executor-token", Settings::BorrowedValue{path, QString()});
    return settings;
}

} // namespace carillon
