#include "journal.h"

#include "secrets.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(journalLog, "carillon.journal", QtInfoMsg)

constexpr int journalFormat = 1;
constexpr Duration rememberedFor = 24h;
constexpr size_t fewestRemembered = 1000;
constexpr size_t mostRemembered = 200'000;
constexpr size_t keysInALine = 1000;

struct Header
{
    int format = journalFormat;
    QString startId;
    EpochTime horizon;

    bool operator==(const Header &) const = default;
};

} // namespace

/// One line of the file, as JSON. It has one of these.
struct JournalEntry
{
    std::optional<Header> header;
    std::optional<RunKey> accepted;
    std::optional<RunResult> finished;
    std::vector<RunKey> reported;
};

template<>
constexpr auto jsonFields<Header> =
    std::tuple{field("format", &Header::format), field("start", &Header::startId), field("horizon", &Header::horizon)};

template<>
constexpr auto jsonFields<JournalEntry> =
    std::tuple{sparseField("journal", &JournalEntry::header), sparseField("accepted", &JournalEntry::accepted),
               sparseField("finished", &JournalEntry::finished), sparseField("reported", &JournalEntry::reported)};

Journal::Journal(const QString &path, const Clock &clock) : m_clock(clock), m_file(path, [this] { return snapshot(); })
{}

Result<> Journal::open()
{
    const Result<QByteArrayList> lines = m_file.read();
    if (!lines)
        return lines.error();
    bool isDamaged = false;
    for (const QByteArray &line : *lines) {
        const Result<JournalEntry> entry = fromJson<JournalEntry>(line, UnknownKeys::Ignore);
        if (entry && entry->header && entry->header->format > journalFormat)
            return Error{ErrorCode::Conflict, {}, "a newer Carillon wrote the journal in this data folder"};
        if (entry)
            replay(*entry);
        isDamaged |= !entry;
    }

    // Under a new name no admin takes this journal's silence about a run as proof that the run never came.
    if (isDamaged)
        qCWarning(journalLog) << "the journal has unreadable lines; carrying on with the rest";
    const bool isSame = !isDamaged && !m_startId.isEmpty();
    m_startId = isSame
        ? m_startId.section(u'.', 0, 0) + u'.' + QString::number(m_startId.section(u'.', 1).toLongLong() + 1)
        : QString::fromLatin1(randomHex(6)) + ".1";

    for (const RunKey &key : std::exchange(m_open, {})) {
        m_finished[key] = {
            .key = key, .state = RunState::Lost, .reason = Reason::ExecutorRestarted, .executorStart = m_startId};
    }
    return m_file.startAfresh();
}

Journal::Standing Journal::standingOf(const RunKey &key) const
{
    if (m_open.contains(key))
        return Standing::Open;
    if (m_finished.contains(key))
        return Standing::Finished;
    if (m_reported.contains({key.sentAt.instant, key.id}))
        return Standing::Reported;
    // A horizon far ahead comes from a clock that has since been put right, and would refuse everything until then.
    const bool isBehindHorizon = key.sentAt.instant <= m_horizon && m_horizon != Instant();
    return isBehindHorizon && m_horizon < m_clock.now() + 1min ? Standing::TooOld : Standing::New;
}

void Journal::accept(const RunKey &key)
{
    record({.accepted = key});
}

void Journal::withdraw(const RunKey &key)
{
    m_open.erase(key);
}

void Journal::finish(RunResult result)
{
    result.executorStart = m_startId;
    result.message = shortened(result.message, longestRunMessage);
    record({.finished = std::move(result)});
    emit resultAdded();
}

void Journal::markReported(const std::vector<RunKey> &keys)
{
    record({.reported = keys});
}

void Journal::record(const JournalEntry &entry)
{
    replay(entry);
    m_file.append(toJson(entry));
}

void Journal::replay(const JournalEntry &entry)
{
    if (entry.header) {
        m_startId = entry.header->startId;
        m_horizon = entry.header->horizon.instant;
    }
    if (entry.accepted)
        m_open.insert(*entry.accepted);
    if (entry.finished) {
        m_open.erase(entry.finished->key);
        m_finished[entry.finished->key] = *entry.finished;
    }
    for (const RunKey &key : entry.reported) {
        m_open.erase(key);
        m_finished.erase(key);
        m_reported.emplace(key.sentAt.instant, key.id);
    }
    if (!entry.reported.empty())
        forgetOldRuns();
}

void Journal::forgetOldRuns()
{
    const Instant limit = m_clock.now() - rememberedFor;
    while (m_reported.size() > mostRemembered
           || (m_reported.size() > fewestRemembered && m_reported.begin()->first < limit)) {
        m_horizon =
            m_horizon > m_clock.now() ? m_reported.begin()->first : std::max(m_horizon, m_reported.begin()->first);
        m_reported.erase(m_reported.begin());
    }
}

QByteArray Journal::snapshot() const
{
    QByteArray lines;
    const auto add = [&](const JournalEntry &entry) { lines.append(toJson(entry)).append('\n'); };
    add({.header = Header{journalFormat, m_startId, {m_horizon}}});
    for (const RunKey &key : m_open)
        add({.accepted = key});
    for (const auto &[key, result] : m_finished)
        add({.finished = result});
    for (auto next = m_reported.begin(); next != m_reported.end();) {
        JournalEntry entry;
        for (; next != m_reported.end() && entry.reported.size() < keysInALine; ++next)
            entry.reported.push_back({next->second, {next->first}});
        add(entry);
    }
    return lines;
}

} // namespace carillon
