#pragma once

#include "result.h"

#include <QProcessEnvironment>

#include <map>
#include <vector>

class QCommandLineParser;

namespace carillon {

class ServiceCredentials;
class YamlFile;

/// A daemon's settings. Each is a flag (`--log-cap`), a variable (`CARILLON_LOG_CAP`), a key in the YAML file that
/// `--config` names (`log-cap`) or a systemd credential (`carillon_log-cap`), in that order of rank.
class Settings
{
public:
    struct BorrowedValue
    {
        QString origin;
        Result<QString> text;
    };
    /// By the setting's name.
    using Borrowed = std::map<QString, BorrowedValue>;

    explicit Settings(const QString &description);

    /// A flag without a value. As a variable or a key it is on or off.
    void addSwitch(const QString &name, const QString &help, bool &target);

    /// A setting that names another program's file. What `read` finds there ranks lowest, for the settings added later.
    void addSource(const QString &name, const QString &help,
                   const std::function<Result<Borrowed>(const QString &)> &read)
    {
        add(name, "FILE", help, {}, m_borrowed, read);
    }

    /// `parse` turns the text into a Result of the target's type. An empty `fallback` leaves the target as it is.
    template<class T, class Parse>
    void add(const QString &name, const QString &valueName, const QString &help, const QString &fallback, T &target,
             const Parse &parse)
    {
        const auto assign = [&target, parse](const QString &text) -> Result<> {
            auto value = parse(text);
            if (!value)
                return value.error();
            target = std::move(*value);
            return {};
        };
        m_settings.push_back({name, valueName, help, fallback, assign});
    }

    /// Fills in every target. An error names the flag, the variable, the file and line, or the credential.
    /// `--help` and `--version` print and end the program.
    Result<> load(const QStringList &arguments, const QProcessEnvironment &environment) const;

private:
    struct Setting
    {
        QString name;
        QString valueName;
        QString help;
        QString fallback;
        std::function<Result<>(const QString &)> assign;
    };

    Result<> assignByRank(const Setting &setting, const QCommandLineParser &flags,
                          const QProcessEnvironment &environment, const YamlFile &file,
                          const ServiceCredentials &credentials) const;

    QString m_description;
    std::vector<Setting> m_settings;
    Borrowed m_borrowed;
};

/// For a setting that may be any text but the empty one.
Result<QString> parseNonEmpty(const QString &text);
/// "512MiB", "10GiB", "2GB" or a number of bytes.
Result<qint64> parseByteSize(const QString &text);

} // namespace carillon
