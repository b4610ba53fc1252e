#include "groupsecrets.h"

#include "secretmask.h"

namespace carillon {

QStringList textsToMask(const QStringList &values)
{
    constexpr qsizetype shortestMaskedLine = 8;
    QStringList texts = values;
    for (const QString &value : values) {
        if (value.trimmed().size() >= shortestSecret)
            texts.append(value.trimmed());
        for (const QString &line : value.split(u'\n')) {
            if (line.trimmed().size() >= shortestMaskedLine)
                texts.append(line.trimmed());
        }
    }
    texts.removeDuplicates();
    return texts;
}

QString maskSecrets(const QString &text, const QStringList &secrets)
{
    if (secrets.isEmpty())
        return text;
    std::vector<std::string> bytes;
    std::ranges::transform(secrets, std::back_inserter(bytes), &QString::toStdString);
    SecretMask mask(std::move(bytes));
    const std::string start = mask.pass(text.toStdString());
    return QString::fromStdString(start + mask.finish());
}

} // namespace carillon
