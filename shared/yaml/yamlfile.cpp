#include "yamlfile.h"

#include "inputfile.h"
#include "text.h"
#include "yamlevents.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carillon {

namespace {

using Kind = YamlEvent::Kind;

constexpr qint64 largestFile = qint64(128) << 20;
constexpr int deepestNesting = 32;
/// What a value costs beyond its text, so that empty values count against the limit on aliases.
constexpr qint64 valueOverhead = 8;

Error errorAt(const YamlEvent &event, const QString &detail)
{
    return {ErrorCode::Invalid, QString::number(event.line), detail};
}

/// Builds the values of one document, with aliases and `<<` merges resolved.
class TreeBuilder
{
public:
    explicit TreeBuilder(const QByteArray &bytes) : m_events(bytes) {}

    Result<QJsonValue> build()
    {
        QJsonValue root;
        for (Result<YamlEvent> event = m_events.next();; event = m_events.next()) {
            if (!event)
                return event.error();
            if (event->kind == Kind::StreamEnd)
                return root;
            if (event->kind == Kind::Document || event->kind == Kind::Null)
                continue;
            if (!root.isNull())
                return errorAt(*event, "a second document starts here; a file may hold only one");
            const Result<QJsonValue> value = valueFrom(*event, 0);
            if (!value)
                return value;
            root = *value;
        }
    }

private:
    struct Anchored
    {
        QJsonValue value;
        qint64 size = 0;
    };

    Result<QJsonValue> valueFrom(const YamlEvent &event, int depth)
    {
        if (depth > deepestNesting)
            return errorAt(event, u"values are nested more than %1 deep"_s.arg(deepestNesting));
        if (event.kind == Kind::Alias)
            return aliased(event);

        const qint64 sizeBefore = std::exchange(m_expandedSize, m_expandedSize + event.text.size() + valueOverhead);
        Result<QJsonValue> value = event.kind == Kind::Scalar ? QJsonValue(event.text) : QJsonValue();
        if (event.kind == Kind::Sequence)
            value = sequence(depth);
        else if (event.kind == Kind::Mapping)
            value = mapping(depth);
        if (value && !event.anchor.isEmpty())
            m_anchors.insert(event.anchor, {*value, m_expandedSize - sizeBefore});
        return value;
    }

    Result<QJsonValue> aliased(const YamlEvent &alias)
    {
        const auto anchored = m_anchors.constFind(alias.text);
        if (anchored == m_anchors.cend())
            return errorAt(alias, "no anchor is named " + quoted(alias.text) + "; quote a value that starts with *");
        m_expandedSize += anchored->size;
        if (m_expandedSize > 2 * largestFile)
            return errorAt(alias, u"aliases expand the file past %1 MiB"_s.arg(2 * largestFile >> 20));
        return anchored->value;
    }

    Result<QJsonValue> sequence(int depth)
    {
        QJsonArray items;
        for (Result<YamlEvent> event = m_events.next(); !event || event->kind != Kind::End; event = m_events.next()) {
            const Result<QJsonValue> item = event ? valueFrom(*event, depth + 1) : event.error();
            if (!item)
                return item;
            items.append(*item);
        }
        return items;
    }

    Result<QJsonValue> mapping(int depth)
    {
        QJsonObject object;
        for (Result<YamlEvent> key = m_events.next(); !key || key->kind != Kind::End; key = m_events.next()) {
            if (!key)
                return key.error();
            if (key->kind != Kind::Scalar && key->kind != Kind::Null)
                return errorAt(*key, "a key must be plain text; put quotes around a value that starts with {");
            if (object.contains(key->text))
                return errorAt(*key, "the key " + quoted(key->text) + " is given twice");
            const Result<YamlEvent> start = m_events.next();
            const Result<QJsonValue> value = start ? valueFrom(*start, depth + 1) : start.error();
            if (!value)
                return value;
            if (key->text == "<<" && !value->isObject() && !value->isArray())
                return errorAt(*key, "<< merges keys and values, such as those of *defaults");
            object.insert(key->text, *value);
        }
        mergeInto(object, object.take("<<"_L1));
        return object;
    }

    static void mergeInto(QJsonObject &object, const QJsonValue &defaults)
    {
        for (const QJsonValue source : defaults.isArray() ? defaults.toArray() : QJsonArray{defaults}) {
            const QJsonObject entries = source.toObject();
            for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
                if (!object.contains(entry.key()))
                    object.insert(entry.key(), *entry);
            }
        }
    }

    YamlEvents m_events;
    QHash<QString, Anchored> m_anchors;
    qint64 m_expandedSize = 0;
};

bool leadsTo(const QString &path, const QString &target)
{
    const QStringView rest = QStringView(target).mid(path.size());
    return target.startsWith(path) && (rest.isEmpty() || rest.front() == u'.' || rest.front() == u'[');
}

/// Reads the value that begins with `start`, noting the line of each step on the way to `target`.
void findLine(YamlEvents &events, const YamlEvent &start, const QString &path, const QString &target, int &line)
{
    if (start.kind != Kind::Mapping && start.kind != Kind::Sequence)
        return;
    for (int index = 0;; ++index) {
        const Result<YamlEvent> item = events.next();
        if (!item || item->kind == Kind::End)
            return;
        const bool isKey = start.kind == Kind::Mapping;
        const QString key = path.isEmpty() ? item->text : path + u'.' + item->text;
        const QString itemPath = isKey ? key : path + u'[' + QString::number(index) + u']';
        if (leadsTo(itemPath, target))
            line = item->line;
        if (const Result<YamlEvent> value = isKey ? events.next() : item)
            findLine(events, *value, itemPath, target, line);
    }
}

} // namespace

Result<YamlFile> YamlFile::read(const QString &path)
{
    const Result<QByteArray> bytes = readInput(path, largestFile);
    return bytes ? parse(nameOfInput(path), *bytes) : bytes.error();
}

Result<YamlFile> YamlFile::parse(const QString &name, const QByteArray &bytes)
{
    YamlFile file;
    file.m_name = name;
    file.m_bytes = bytes;
    Result<QJsonValue> root = TreeBuilder(bytes).build();
    // YAML 1.1 has no escaped surrogate pairs, which is how many JSON writers spell an emoji.
    if (!root && root.error().detail.contains("Unicode character escape"_L1)) {
        if (const QJsonDocument json = QJsonDocument::fromJson(bytes); json.isObject())
            root = json.object();
    }
    if (!root)
        return Error{ErrorCode::Invalid, name + u':' + root.error().subject, root.error().detail};
    file.m_root = *root;
    return file;
}

Error YamlFile::locate(const Error &error) const
{
    YamlEvents events(m_bytes);
    int line = 1;
    Result<YamlEvent> start = events.next();
    while (start && (start->kind == Kind::Document || start->kind == Kind::Null))
        start = events.next();
    if (start)
        findLine(events, *start, {}, error.subject, line);
    return {error.code, m_name + u':' + QString::number(line), error.text()};
}

} // namespace carillon
