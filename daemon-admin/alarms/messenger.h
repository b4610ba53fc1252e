#pragma once

#include "alarmrecords.h"
#include "secretbox.h"
#include "spokenlanguage.h"
#include "webhooks.h"
#include "workerthread.h"

namespace carillon {

/// Words alarms and sends them. Each channel has a thread of its own, so a server that hangs holds up no other.
class Messenger
{
public:
    Messenger(const SecretBox &box, const Clock &clock);
    /// Cuts off what is being sent.
    ~Messenger();
    Q_DISABLE_COPY_MOVE(Messenger)

    void send(const ChannelRecord &channel, const QString &recipient, std::vector<ToldAlarm> alarms,
              const QObject *context, const std::function<void(const SendOutcome &)> &done);

private:
    SendOutcome sendNow(const ChannelSpec &channel, const ChannelAccess &access, const QString &recipient,
                        const std::vector<ToldAlarm> &alarms) const;

    const SecretBox &m_box;
    const Clock &m_clock;
    ThreadTranslator m_translator;
    std::atomic<bool> m_isEnding = false;
    std::map<ChannelId, WorkerThread> m_threads;
};

} // namespace carillon
