#include "settings.h"

#include "servicecredentials.h"
#include "text.h"
#include "yamlfile.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace carillon {

namespace {

QString variableFor(const QString &name)
{
    return "CARILLON_" + name.toUpper().replace(u'-', u'_');
}

/// A list in the file is the comma list of the flag.
QString textOf(const QJsonValue &value)
{
    return value.isArray() ? value.toVariant().toStringList().join(u',') : value.toVariant().toString();
}

/// Whatever has kept a setting from being read, such as a missing file, another try will end the same way.
Error asMistake(const Error &error)
{
    return {ErrorCode::Invalid, error.subject, error.detail};
}

Result<YamlFile> readConfig(const QString &path, const QStringList &keys)
{
    Result<YamlFile> file = path.isEmpty() ? YamlFile() : YamlFile::read(path);
    if (!file)
        return file;
    if (!file->root().isObject() && !file->root().isNull())
        return file->locate(Error::invalid("expected lines of the form key: value"));
    for (const QString &key : file->root().toObject().keys()) {
        if (!keys.contains(key))
            return file->locate({ErrorCode::Invalid, key, unknownChoice("key", key, keys)});
    }
    return file;
}

} // namespace

Settings::Settings(const QString &description) : m_description(description) {}

void Settings::addSwitch(const QString &name, const QString &help, bool &target)
{
    add(name, {}, help, {}, target, parseBool);
}

Result<> Settings::load(const QStringList &arguments, const QProcessEnvironment &environment) const
{
    QCommandLineParser flags;
    flags.setApplicationDescription(m_description
                                    + "\n\nEach option is also a variable (--data is CARILLON_DATA) and a key in the "
                                      "config file.\nA flag outranks a variable, which outranks the file.");
    flags.addOptions({{{"h", "help"}, "Show this help."}, {"version", "Show the version."}});
    flags.addOption({"config", "Read settings from this YAML file.", "FILE"});
    QStringList names;
    for (const Setting &setting : m_settings) {
        const QString fallback = setting.fallback.isEmpty() ? QString() : " Default: " + setting.fallback;
        flags.addOption({setting.name, setting.help + fallback, setting.valueName});
        names.append(setting.name);
    }

    if (!flags.parse(arguments)) {
        const QStringList unknown = flags.unknownOptionNames();
        return Error::invalid(unknown.isEmpty() ? flags.errorText() : unknownChoice("option", unknown.first(), names));
    }
    if (flags.isSet("help"))
        flags.showHelp();
    if (flags.isSet("version"))
        flags.showVersion();
    if (!flags.positionalArguments().isEmpty())
        return Error::invalid("unexpected argument " + quoted(flags.positionalArguments().constFirst())
                              + " among the options");

    const Result<YamlFile> file =
        readConfig(flags.isSet("config") ? flags.value("config") : environment.value(variableFor("config")), names);
    if (!file)
        return asMistake(file.error());
    const Result<ServiceCredentials> credentials = ServiceCredentials::find(environment, names);
    if (!credentials)
        return credentials.error();

    for (const Setting &setting : m_settings) {
        if (Result<> assigned = assignByRank(setting, flags, environment, *file, *credentials); !assigned)
            return asMistake(assigned.error());
    }
    return {};
}

Result<> Settings::assignByRank(const Setting &setting, const QCommandLineParser &flags,
                                const QProcessEnvironment &environment, const YamlFile &file,
                                const ServiceCredentials &credentials) const
{
    const auto assign = [&setting](const QString &origin, const Result<QString> &text) -> Result<> {
        const Result<> assigned = text ? setting.assign(*text) : text.error();
        return assigned ? assigned : assigned.error().within(origin);
    };
    if (flags.isSet(setting.name))
        return assign("--" + setting.name, setting.valueName.isEmpty() ? u"on"_s : flags.value(setting.name));
    if (const QString variable = variableFor(setting.name); environment.contains(variable))
        return assign(variable, environment.value(variable));
    if (const QJsonValue value = file.root()[setting.name]; !value.isUndefined() && !value.isNull()) {
        const Result<> assigned = assign(setting.name, textOf(value));
        return assigned ? assigned : file.locate(assigned.error());
    }
    // For a setting that names a file, the credential is that file.
    if (credentials.has(setting.name))
        return assign(ServiceCredentials::originOf(setting.name),
                      setting.valueName == "FILE" ? credentials.pathOf(setting.name)
                                                  : credentials.textOf(setting.name));
    if (const auto borrowed = m_borrowed.find(setting.name); borrowed != m_borrowed.end())
        return assign(borrowed->second.origin, borrowed->second.text);
    return setting.fallback.isEmpty() ? Result<>() : assign(setting.name, setting.fallback);
}

Result<QString> parseNonEmpty(const QString &text)
{
    return text.isEmpty() ? Result<QString>(Error::invalid("must not be empty")) : text;
}

Result<qint64> parseByteSize(const QString &text)
{
    static const QRegularExpression shape(R"(\A(\d{1,12}) ?(?:([KMGT])(i?)B|B?)\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = shape.match(text);
    const qsizetype power = match.hasCaptured(2) ? u"KMGT"_s.indexOf(match.captured(2).toUpper()) + 1 : 0;
    const double bytes = match.captured(1).toDouble() * std::pow(match.capturedLength(3) > 0 ? 1024 : 1000, power);
    if (bytes < 1024 || bytes > 1e15)
        return Error::invalid(quoted(text) + " is not a size from 1KiB to 1000TB, such as 512MiB or 10GiB");
    return qint64(bytes);
}

} // namespace carillon
