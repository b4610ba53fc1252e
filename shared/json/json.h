#pragma once

#include "jsonvalues.h"

#include <tuple>

// A struct lists its JSON fields once, and that list both writes and reads it:
//
//     template<>
//     inline constexpr auto jsonFields<Script> =
//         std::tuple{field("language", &Script::language), requiredField("source", &Script::source)};

namespace carillon {

template<class T>
inline constexpr std::tuple<> jsonFields{};

template<class T>
concept JsonStruct = std::tuple_size_v<decltype(jsonFields<T>)> > 0;

enum class FieldUse { Plain, Required, Sparse };

template<class Owner, class T, FieldUse use>
struct JsonField
{
    std::string_view key;
    T Owner::*member;

    void write(JsonWriter &out, const Owner &owner) const
    {
        if constexpr (use == FieldUse::Sparse) {
            if (owner.*member == T{})
                return;
        }
        out.key(key);
        JsonCodec<T>::write(out, owner.*member);
    }

    Result<> read(const QJsonObject &object, Owner &owner, UnknownKeys unknown) const
    {
        const QJsonValue json = object.value(name());
        if (json.isUndefined() || json.isNull())
            return use == FieldUse::Required ? Error{ErrorCode::Invalid, name(), "is missing"} : Result<>();
        const Result<> value = JsonCodec<T>::read(json, owner.*member, unknown);
        return value ? value : value.error().within(name());
    }

    void listKeys(QStringList &keys) const { keys.append(name()); }
    QLatin1StringView name() const { return {key.data(), qsizetype(key.size())}; }
};

template<class Owner, class T>
struct EmbeddedJsonFields
{
    T Owner::*member;

    void write(JsonWriter &out, const Owner &owner) const { JsonCodec<T>::writeFields(out, owner.*member); }
    Result<> read(const QJsonObject &object, Owner &owner, UnknownKeys unknown) const
    {
        return JsonCodec<T>::readFields(object, owner.*member, unknown);
    }
    void listKeys(QStringList &keys) const { keys.append(JsonCodec<T>::keys()); }
};

/// Always written. Keeps its default when it is missing or null.
template<class Owner, class T>
constexpr JsonField<Owner, T, FieldUse::Plain> field(std::string_view key, T Owner::*member)
{
    return {key, member};
}

template<class Owner, class T>
constexpr JsonField<Owner, T, FieldUse::Required> requiredField(std::string_view key, T Owner::*member)
{
    return {key, member};
}

/// Left out when it is empty.
template<class Owner, class T>
constexpr JsonField<Owner, T, FieldUse::Sparse> sparseField(std::string_view key, T Owner::*member)
{
    return {key, member};
}

/// A member whose own fields stand beside those of its owner.
template<class Owner, class T>
constexpr EmbeddedJsonFields<Owner, T> embeddedFields(T Owner::*member)
{
    return {member};
}

Result<> refuseUnknownKeys(const QJsonObject &object, const QStringList &known);

template<JsonStruct T>
struct JsonCodec<T>
{
    static void write(JsonWriter &out, const T &value)
    {
        out.beginObject();
        writeFields(out, value);
        out.endObject();
    }

    static Result<> read(const QJsonValue &json, T &value, UnknownKeys unknown)
    {
        if (!json.isObject())
            return wrongJsonType("keys and values", json);
        const QJsonObject object = json.toObject();
        // A mistyped key explains a missing one, so it is reported first.
        const Result<> known = unknown == UnknownKeys::Refuse ? refuseUnknownKeys(object, keys()) : Result<>();
        return known ? readFields(object, value, unknown) : known;
    }

    static void writeFields(JsonWriter &out, const T &value)
    {
        std::apply([&](const auto &...fields) { (fields.write(out, value), ...); }, jsonFields<T>);
    }

    static Result<> readFields(const QJsonObject &object, T &value, UnknownKeys unknown)
    {
        Result<> last;
        std::apply([&](const auto &...fields) { (void)(bool(last = fields.read(object, value, unknown)) && ...); },
                   jsonFields<T>);
        return last;
    }

    static const QStringList &keys()
    {
        static const QStringList all = [] {
            QStringList list;
            std::apply([&](const auto &...fields) { (fields.listKeys(list), ...); }, jsonFields<T>);
            return list;
        }();
        return all;
    }
};

template<class T>
QByteArray toJson(const T &value)
{
    JsonWriter out;
    JsonCodec<T>::write(out, value);
    return out.text();
}

/// An error's subject is the path to the value at fault, such as `jobs[2].timeout`.
template<class T>
Result<T> fromJson(const QJsonValue &json, UnknownKeys unknown)
{
    T value{};
    if (const Result<> read = JsonCodec<T>::read(json, value, unknown); !read)
        return read.error();
    return value;
}

template<class T>
Result<T> fromJson(const QByteArray &text, UnknownKeys unknown)
{
    const Result<QJsonValue> json = parseJson(text);
    return json ? fromJson<T>(*json, unknown) : json.error();
}

} // namespace carillon
