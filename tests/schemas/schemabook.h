#pragma once

#include "apiformat.h"
#include "jobjson.h"
#include "queries.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMetaType>

namespace carillon {

/// Derives JSON Schemas from the field lists that read and write the structs, so the two cannot differ.
class SchemaBook
{
public:
    enum class Use {
        Answer,  ///< May gain keys.
        Request, ///< Unknown keys are refused.
        File,    ///< As a request, with what YAML makes of plain values.
    };

    /// A reference to a struct is this, and its name.
    explicit SchemaBook(const QString &referencePrefix) : m_referencePrefix(referencePrefix) {}

    /// The structs that have been referred to.
    const QJsonObject &definitions() const { return m_definitions; }

    /// A reference for a struct, and the schema itself for anything else.
    template<class T>
    QJsonObject of(Use use)
    {
        return describe(std::type_identity<T>(), use);
    }

    template<class T>
    QJsonObject objectOf(Use use)
    {
        Fields fields;
        if constexpr (JsonStruct<T>)
            std::apply([&](const auto &...each) { (add(fields, each, use), ...); }, jsonFields<T>);
        return objectWith(fields, use);
    }

private:
    template<class T>
    using Type = std::type_identity<T>;

    struct Fields
    {
        QJsonObject properties;
        QJsonArray required;
    };

    template<class Owner, class T, FieldUse fieldUse>
    void add(Fields &fields, const JsonField<Owner, T, fieldUse> &field, Use use)
    {
        const bool mayBeNull =
            use == Use::Answer && fieldUse != FieldUse::Sparse && requires(T value) { value.has_value(); };
        const QJsonObject schema = of<T>(use);
        fields.properties.insert(field.name(), mayBeNull ? orNull(schema) : schema);
        if (use == Use::Answer ? fieldUse != FieldUse::Sparse : fieldUse == FieldUse::Required)
            fields.required.append(field.name());
    }

    template<class Owner, class T>
    void add(Fields &fields, const EmbeddedJsonFields<Owner, T> &, Use use)
    {
        std::apply([&](const auto &...each) { (add(fields, each, use), ...); }, jsonFields<T>);
    }

    template<JsonStruct T>
    QJsonObject describe(Type<T>, Use use)
    {
        return define(QString::fromLatin1(QMetaType::fromType<T>().name()), objectOf<T>(use), use);
    }
    template<NamedEnum Enum>
    static QJsonObject describe(Type<Enum>, Use)
    {
        return {{"type", "string"}, {"enum", QJsonArray::fromStringList(allNamesOf<Enum>())}};
    }
    template<std::signed_integral T>
    static QJsonObject describe(Type<T>, Use)
    {
        return {{"type", "integer"}};
    }
    template<class Tag>
    static QJsonObject describe(Type<Id<Tag>>, Use)
    {
        return {{"type", "integer"}, {"format", "int64"}};
    }
    template<class T>
    QJsonObject describe(Type<std::optional<T>>, Use use)
    {
        return of<T>(use);
    }
    template<class T>
    QJsonObject describe(Type<std::vector<T>>, Use use)
    {
        return {{"type", "array"}, {"items", of<T>(use)}};
    }
    static QJsonObject describe(Type<bool>, Use);
    static QJsonObject describe(Type<QString>, Use use);
    static QJsonObject describe(Type<QStringList>, Use use);
    static QJsonObject describe(Type<QMap<QString, QString>>, Use use);
    static QJsonObject describe(Type<Instant>, Use);
    static QJsonObject describe(Type<QDate>, Use);
    static QJsonObject describe(Type<TimeZone>, Use);
    static QJsonObject describe(Type<Duration>, Use use);
    static QJsonObject describe(Type<IdSet>, Use);
    static QJsonObject describe(Type<RunStates>, Use);
    static QJsonObject describe(Type<JsonText>, Use);
    static QJsonObject describe(Type<Nothing>, Use use);
    QJsonObject describe(Type<Schedule>, Use use);

    static QJsonObject objectWith(const Fields &fields, Use use);
    static QJsonObject orNull(const QJsonObject &schema);
    QJsonObject define(QString typeName, const QJsonObject &schema, Use use);

    QString m_referencePrefix;
    QJsonObject m_definitions;
};

} // namespace carillon
