#include "childprocess.h"
#include "testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace carillon;

namespace {

struct Message
{
    QString source;
    QStringList forms;
    bool isFinished = false;
};

/// By context, source and comment.
QMap<QString, Message> messagesIn(const QString &path)
{
    QMap<QString, Message> messages;
    QString context;
    QString key;
    QXmlStreamReader xml(readFile(path));
    for (Message message; !xml.atEnd();) {
        const QStringView element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : QStringView();
        if (element == u"name") {
            context = xml.readElementText();
        } else if (element == u"source") {
            message = {xml.readElementText()};
            key = context + u'|' + message.source;
        } else if (element == u"comment") {
            key += u'|' + xml.readElementText();
        } else if (element == u"translation") {
            message.isFinished = !xml.attributes().hasAttribute("type");
            message.forms = xml.readElementText(QXmlStreamReader::IncludeChildElements)
                                .split(QRegularExpression(R"(\n +)"), Qt::SkipEmptyParts);
            messages.insert(key, message);
        }
    }
    return messages;
}

QSet<QString> placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(R"(%L?([1-9n]))");
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert(match.captured(1));
    return found;
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_fresh;

private slots:
    void initTestCase();
    void hasEveryTextOfTheSources_data();
    void hasEveryTextOfTheSources();
};

void TranslationsTest::initTestCase()
{
    const Finished update = runToEnd(sourcePath("resources/dev/translations"), {m_fresh.path()});
    QVERIFY2(update.exitCode == 0 && update.errors.isEmpty(), qPrintable(update.errors));
}

void TranslationsTest::hasEveryTextOfTheSources_data()
{
    QTest::addColumn<int>("pluralForms");
    QTest::newRow("en") << 2;
    QTest::newRow("ru") << 3;
    QTest::newRow("zh_CN") << 1;
    QTest::newRow("zh_TW") << 1;
}

void TranslationsTest::hasEveryTextOfTheSources()
{
    QFETCH(const int, pluralForms);
    const QString name = u"carillon_%1.ts"_s.arg(QLatin1StringView(QTest::currentDataTag()));
    const QMap<QString, Message> needed = messagesIn(m_fresh.filePath(name));
    QMap<QString, Message> kept = messagesIn(sourcePath("translations/" + name));
    QVERIFY(needed.size() > 20);

    QStringList faults;
    for (const auto &[key, wanted] : needed.asKeyValueRange()) {
        const Message message = kept.take(key);
        const QSet<QString> placeholders = placeholdersIn(wanted.source);
        const auto isSound = [&](const QString &form) { return placeholdersIn(form) == placeholders; };
        if (!message.isFinished || message.forms.size() != (placeholders.contains("n") ? pluralForms : 1)
            || !std::ranges::all_of(message.forms, isSound))
            faults.append(key);
    }
    QVERIFY2(faults.isEmpty(), qPrintable("Run ./dev translate, and translate:\n" + faults.join(u'\n')));
    QVERIFY2(kept.isEmpty(), qPrintable("Run ./dev translate to drop:\n" + kept.keys().join(u'\n')));
}

QTEST_GUILESS_MAIN(TranslationsTest)
#include "tst_translations.moc"
