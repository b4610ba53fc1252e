#include "alarmrulesedit.h"

#include "connection/connection.h"
#include "schedulewording.h"
#include "widgets/form.h"
#include "widgets/layouts.h"
#include "widgets/ticklist.h"
#include "widgets/typedvalues.h"

#include <QLineEdit>

namespace carillon {

AlarmRulesEdit::AlarmRulesEdit(Form &form, Connection &connection)
    : QObject(&form)
    , m_form(form)
    , m_channels(new TickList({}, 9 * gap()))
    , m_longerThan(lineEdit(TR("No limit; or such as 20m")))
    , m_successBy(lineEdit(TR("No deadline; or such as 26h, or 0 0 7 * * ?")))
    , m_channelsRequest(&form, std::bind_front(&ApiClient::channels, &connection.api()),
                        [this](const Page<Channel> &page) {
                            for (const Channel &channel : page.items)
                                m_channels->offer({channel.spec.name});
                            showWhatApplies();
                        })
{
    form.add("alarms.channels", TR("Channels"), m_channels, TR("Besides those of its group."));
    form.add("alarms.longerThan", TR("Longer than"), m_longerThan);
    form.add("alarms.successBy", TR("Success by"), m_successBy, [this] {
        const Result<Schedule> schedule = deadline();
        return schedule && *schedule != Schedule() ? ScheduleWording::of(*schedule) : QString();
    });
    form.add("alarms.zone", TR("Time zone"), m_zone);
    connection.keepLive(m_channelsRequest, std::mem_fn(&Change::isAudited));

    for (const QLineEdit *edit : {m_longerThan, m_successBy, m_zone})
        connect(edit, &QLineEdit::textChanged, this, &AlarmRulesEdit::edited);
    connect(m_channels, &QListWidget::itemChanged, this, &AlarmRulesEdit::edited);
    connect(this, &AlarmRulesEdit::edited, this, &AlarmRulesEdit::showWhatApplies);
    showWhatApplies();
}

void AlarmRulesEdit::setRules(const AlarmRules &rules)
{
    const auto *cron = std::get_if<CronSchedule>(&rules.successBy);
    const auto *every = std::get_if<EverySchedule>(&rules.successBy);
    const Result<TimeZone> zone = cron ? cron->zone() : TimeZone::system();
    m_channels->setTicked(rules.channels);
    m_longerThan->setText(optionalDurationText(rules.longerThan));
    m_successBy->setText(cron ? cron->expression() : optionalDurationText(every ? every->period : 0ms));
    m_zone->setText(zone ? zone->name() : QString());
    showWhatApplies();
}

Result<AlarmRules> AlarmRulesEdit::rules() const
{
    const Result<Duration> longerThan = optionalDurationIn(*m_longerThan);
    const Result<Schedule> successBy = longerThan ? deadline() : longerThan.error().within("alarms.longerThan");
    return successBy ? Result<AlarmRules>(AlarmRules{m_channels->ticked(), *longerThan, *successBy})
                     : successBy.error();
}

bool AlarmRulesEdit::isDeadlineCron() const
{
    const QString text = m_successBy->text().simplified();
    return text.startsWith(u'@') || (text.contains(u' ') && !parseDuration(text));
}

Result<Schedule> AlarmRulesEdit::deadline() const
{
    if (!isDeadlineCron()) {
        const Result<Duration> period = optionalDurationIn(*m_successBy);
        if (!period)
            return period.error().within("alarms.successBy");
        return *period > 0ms ? Schedule(EverySchedule{*period}) : Schedule();
    }
    const Result<TimeZone> zone = TimeZone::named(m_zone->text().trimmed());
    if (!zone)
        return zone.error().within("alarms.zone");
    const Result<CronSchedule> cron = CronSchedule::parse(m_successBy->text(), *zone);
    return cron ? Result<Schedule>(*cron) : cron.error().within("alarms.successBy");
}

void AlarmRulesEdit::showWhatApplies()
{
    m_form.setShown("alarms.channels", m_channels->count() > 0);
    m_form.setShown("alarms.zone", isDeadlineCron());
    m_form.updateHints();
}

} // namespace carillon
