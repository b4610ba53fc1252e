#pragma once

#include "alarm.h"

namespace carillon {

/// An alarm, with what is looked up when it is sent.
struct ToldAlarm
{
    AlarmId id;
    AlarmEvent event;
    QString link;
    QStringList log;
};
template<>
inline constexpr auto jsonFields<ToldAlarm> =
    std::tuple{field("id", &ToldAlarm::id), embeddedFields(&ToldAlarm::event), sparseField("link", &ToldAlarm::link),
               sparseField("log", &ToldAlarm::log)};

/// What a service can take.
struct TextLimits
{
    qsizetype bytes = 0; ///< Of title and body together, in UTF-8, after `escape`.
    QString (*escape)(QString) = [](QString text) { return text; };
};

/// One alarm or a digest of many, as plain text in the thread's language.
struct AlarmMessage
{
    /// A digest tells this many of its alarms in full.
    static constexpr size_t mostInFull = 3;

    /// It gives up log lines, then the length of texts, then alarms, to keep within the limits.
    static AlarmMessage compose(const std::vector<ToldAlarm> &alarms, const TextLimits &limits);

    QString text() const { return title + u'\n' + body; }

    QString title;
    QString body;
};

} // namespace carillon
