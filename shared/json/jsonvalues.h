#pragma once

#include "clock.h"
#include "id.h"
#include "idset.h"
#include "jsonwriter.h"
#include "text.h"
#include "timetext.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <limits>

namespace carillon {

/// What people write is read strictly, to catch typing mistakes. What programs write may come from a newer version.
enum class UnknownKeys { Refuse, Ignore };

/// How a type is written as JSON and read back. `read` also takes numbers and booleans as text, as YAML yields them.
template<class T>
struct JsonCodec;

Result<QJsonValue> parseJson(const QByteArray &text);
/// "expected WHAT, not a list"
Error wrongJsonType(const QString &expected, const QJsonValue &found);

template<class T>
Result<> assignFrom(Result<T> source, auto &target)
{
    if (!source)
        return source.error();
    target = std::move(*source);
    return {};
}

template<>
struct JsonCodec<QString>
{
    static void write(JsonWriter &out, const QString &value) { out.string(value); }
    static Result<> read(const QJsonValue &json, QString &value, UnknownKeys = UnknownKeys::Refuse);
};

template<>
struct JsonCodec<bool>
{
    static void write(JsonWriter &out, bool value) { out.boolean(value); }
    static Result<> read(const QJsonValue &json, bool &value, UnknownKeys);
};

Result<qint64> readJsonInteger(const QJsonValue &json, qint64 least, qint64 most);

template<std::signed_integral T>
struct JsonCodec<T>
{
    static void write(JsonWriter &out, T value) { out.integer(value); }
    static Result<> read(const QJsonValue &json, T &value, UnknownKeys)
    {
        return assignFrom(readJsonInteger(json, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()), value);
    }
};

template<class Tag>
struct JsonCodec<Id<Tag>>
{
    static void write(JsonWriter &out, Id<Tag> id) { out.integer(id.value); }
    static Result<> read(const QJsonValue &json, Id<Tag> &id, UnknownKeys unknown)
    {
        return JsonCodec<qint64>::read(json, id.value, unknown);
    }
};

/// The codec of a type that is one JSON string.
template<class T, auto format, auto parse>
struct TextCodec
{
    static void write(JsonWriter &out, const T &value) { out.string(std::invoke(format, value)); }
    static Result<> read(const QJsonValue &json, T &value, UnknownKeys)
    {
        QString text;
        const Result<> isText = JsonCodec<QString>::read(json, text);
        return isText ? assignFrom(parse(text), value) : isText;
    }
};

template<NamedEnum Enum>
struct JsonCodec<Enum> : TextCodec<Enum, nameOf<Enum>, parseEnum<Enum>>
{};

template<>
struct JsonCodec<Instant> : TextCodec<Instant, formatInstant, parseInstant>
{};

template<>
struct JsonCodec<Duration> : TextCodec<Duration, formatDuration, parseDuration>
{};

template<>
struct JsonCodec<IdSet> : TextCodec<IdSet, &IdSet::text, IdSet::parse>
{};

/// An object of any shape, kept as its text.
struct JsonText
{
    QByteArray text;
    bool operator==(const JsonText &) const = default;
};

template<>
struct JsonCodec<JsonText>
{
    static void write(JsonWriter &out, const JsonText &value) { out.raw(value.text); }
    static Result<> read(const QJsonValue &json, JsonText &value, UnknownKeys);
};

template<class T>
struct JsonCodec<std::optional<T>>
{
    static void write(JsonWriter &out, const std::optional<T> &value)
    {
        if (value)
            JsonCodec<T>::write(out, *value);
        else
            out.null();
    }
    static Result<> read(const QJsonValue &json, std::optional<T> &value, UnknownKeys unknown)
    {
        return json.isNull() ? Result<>() : JsonCodec<T>::read(json, value.emplace(), unknown);
    }
};

template<class List>
struct ListCodec
{
    using Item = List::value_type;

    static void write(JsonWriter &out, const List &list)
    {
        out.beginArray();
        for (const Item &item : list)
            JsonCodec<Item>::write(out, item);
        out.endArray();
    }
    static Result<> read(const QJsonValue &json, List &list, UnknownKeys unknown)
    {
        if (!json.isArray())
            return wrongJsonType("a list", json);
        const QJsonArray items = json.toArray();
        list.resize(items.size());
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (const Result<> item = JsonCodec<Item>::read(items[index], list[index], unknown); !item)
                return item.error().within(u"[%1]"_s.arg(index));
        }
        return {};
    }
};

template<class T>
struct JsonCodec<std::vector<T>> : ListCodec<std::vector<T>>
{};

template<>
struct JsonCodec<QStringList> : ListCodec<QStringList>
{};

template<>
struct JsonCodec<QMap<QString, QString>>
{
    static void write(JsonWriter &out, const QMap<QString, QString> &map);
    static Result<> read(const QJsonValue &json, QMap<QString, QString> &map, UnknownKeys);
};

} // namespace carillon
