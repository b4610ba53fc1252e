#pragma once

#include <QStringList>

#include <array>
#include <optional>
#include <type_traits>

namespace carillon {

/// Specialised for each enum that is written as text: its names, in the order of its values.
template<class Enum>
inline constexpr std::array<const char *, 0> enumNames{};

template<class Enum>
concept NamedEnum = std::is_enum_v<Enum> && !enumNames<Enum>.empty();

template<NamedEnum Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(enumNames<Enum>[static_cast<size_t>(value)]);
}

template<NamedEnum Enum>
std::optional<Enum> enumNamed(QStringView name)
{
    for (size_t index = 0; index < enumNames<Enum>.size(); ++index) {
        if (name == QLatin1StringView(enumNames<Enum>[index]))
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

template<NamedEnum Enum>
constexpr auto allValuesOf()
{
    std::array<Enum, enumNames<Enum>.size()> values{};
    for (size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

template<NamedEnum Enum>
QStringList allNamesOf()
{
    QStringList names;
    for (const char *name : enumNames<Enum>)
        names.append(QString::fromLatin1(name));
    return names;
}

} // namespace carillon
