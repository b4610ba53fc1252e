#pragma once

#include "json.h"
#include "timetable.h"

namespace carillon {

template<>
struct JsonCodec<QDate> : TextCodec<QDate, formatDay, parseDay>
{};
template<>
struct JsonCodec<TimeZone> : TextCodec<TimeZone, &TimeZone::name, TimeZone::named>
{};

template<>
inline constexpr auto jsonFields<Calendar> =
    std::tuple{requiredField("name", &Calendar::name), field("weekend", &Calendar::weekend),
               sparseField("holidays", &Calendar::holidays), sparseField("workdays", &Calendar::workdays)};

template<>
inline constexpr auto jsonFields<CalendarRule> =
    std::tuple{requiredField("name", &CalendarRule::name), field("days", &CalendarRule::days)};

template<>
inline constexpr auto jsonFields<Window> = std::tuple{
    sparseField("calendar", &Window::calendar), sparseField("startDate", &Window::startDate),
    sparseField("endDate", &Window::endDate),   sparseField("jitter", &Window::jitter),
    sparseField("zone", &Window::zone),
};

} // namespace carillon
