#include "springconfig.h"

#include "inputfile.h"
#include "text.h"
#include "yamlfile.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace carillon {

namespace {

constexpr qint64 largestFile = qint64(1) << 20;
constexpr int mostPlaceholders = 100;

QString folded(const QString &key)
{
    return key.toLower().remove(u'-').remove(u'_');
}

QString unescaped(const QString &text)
{
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|(.)))");
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.hasCaptured(1))
            plain += QChar(match.captured(1).toUShort(nullptr, 16));
        else if (const qsizetype control = u"tnrf"_s.indexOf(match.captured(2)); control >= 0)
            plain += u"\t\n\r\f"_s[control];
        else
            plain += match.captured(2);
    }
    return plain + text.sliced(copied);
}

/// Each starts with as many empty lines as stand before it, so that an error has the file's line number.
QList<QStringList> documentsOf(const QStringList &lines)
{
    static const QRegularExpression divider(R"(\A[#!]?---(\s+#.*|\s*)\z)");
    constexpr qsizetype mostDocuments = 100;
    QList<QStringList> documents(1);
    for (const QString &line : lines) {
        if (divider.match(line).hasMatch() && documents.size() < mostDocuments)
            documents.append(QStringList(documents.last().size() + 1));
        else
            documents.last().append(line);
    }
    return documents;
}

QString variableFor(const QString &key)
{
    return key.toUpper().replace(u'.', u'_').remove(u'-');
}

bool goesOn(const QString &line)
{
    qsizetype backslashes = 0;
    while (QStringView(line).chopped(backslashes).endsWith(u'\\'))
        ++backslashes;
    return backslashes % 2 == 1;
}

} // namespace

Result<SpringConfig> SpringConfig::read(const QString &path, const QProcessEnvironment &environment)
{
    const bool isYaml = path.endsWith(".yml"_L1, Qt::CaseInsensitive) || path.endsWith(".yaml"_L1, Qt::CaseInsensitive);
    const Result<QStringList> lines = readInputLines(path, largestFile);
    if (!lines)
        return lines.error();

    SpringConfig config;
    config.m_environment = environment;
    for (const QStringList &document : documentsOf(*lines)) {
        SpringConfig part;
        if (!isYaml)
            part.addProperties(document);
        else if (const Result<YamlFile> file = YamlFile::parse(path, document.join(u'\n').toUtf8()))
            part.addYaml({}, file->root());
        else
            return file.error();
        if (!part.has("spring.config.activate.on-profile") && !part.has("spring.profiles"))
            config.m_values.insert(part.m_values);
    }
    return config;
}

void SpringConfig::addProperties(const QStringList &lines)
{
    static const QRegularExpression entry(R"(\A((?:[^\s=:\\]|\\.)*+)\s*[=:]?\s*(.*))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QString line = lines[index].trimmed();
        if (line.startsWith(u'#') || line.startsWith(u'!'))
            continue;
        while (goesOn(line))
            line = line.chopped(1) + lines.value(++index).trimmed();
        const QRegularExpressionMatch match = entry.match(line);
        m_values.insert(folded(unescaped(match.captured(1))), unescaped(match.captured(2)));
    }
}

void SpringConfig::addYaml(const QString &key, const QJsonValue &value)
{
    const QJsonObject fields = value.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field)
        addYaml(key.isEmpty() ? field.key() : key + u'.' + field.key(), field.value());
    if (!value.isObject())
        m_values.insert(folded(key), value.toVariant().toStringList().join(u','));
}

bool SpringConfig::has(const QString &key) const
{
    return m_values.contains(folded(key));
}

Result<QString> SpringConfig::value(const QString &key) const
{
    static const QRegularExpression innermost(R"(\$\{([^{}:]*)(?::([^{}]*))?\})");
    QString text = m_environment.value(variableFor(key), m_values.value(folded(key)));
    for (int filled = 0; filled < mostPlaceholders; ++filled) {
        const QRegularExpressionMatch match = innermost.match(text);
        if (!match.hasMatch())
            return text;
        const QString name = match.captured(1);
        const QString variable = m_environment.contains(name) ? name : variableFor(name);
        if (!m_environment.contains(variable) && !has(name) && !match.hasCaptured(2))
            return Error::invalid(quoted(name) + " is neither a variable nor another key");
        text.replace(match.capturedStart(), match.capturedLength(),
                     m_environment.value(variable, m_values.value(folded(name), match.captured(2))));
    }
    return Error::invalid("its placeholders refer to each other without end");
}

} // namespace carillon
