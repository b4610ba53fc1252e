#pragma once

#include "journalfile.h"
#include "runreport.h"

#include <map>
#include <set>

namespace carillon {

struct JournalEntry;

/// The executor's durable memory: which runs it has accepted, so that it starts none twice, and the results that no
/// admin has taken yet.
///
/// It forgets runs some time after their results were taken. Triggers older than the last one forgotten cannot be
/// told from repeats, and have to be refused.
class Journal : public QObject
{
    Q_OBJECT

public:
    enum class Standing { New, Open, Finished, Reported, TooOld };

    Journal(const QString &path, const Clock &clock);

    /// Reads the file. Runs that were open when the last process ended become lost.
    Result<> open();
    /// "JOURNAL.N": see ExecutorDetails.
    const QString &startId() const { return m_startId; }

    Standing standingOf(const RunKey &key) const;

    /// The run may start once `sync` has succeeded; if that fails, it has to be withdrawn.
    void accept(const RunKey &key);
    void withdraw(const RunKey &key);
    void sync(Callback<> done) { m_file.sync(std::move(done)); }

    void finish(RunResult result);
    const std::map<RunKey, RunResult> &unreported() const { return m_finished; }
    void markReported(const std::vector<RunKey> &keys);

signals:
    void resultAdded();

private:
    void record(const JournalEntry &entry);
    void replay(const JournalEntry &entry);
    void forgetOldRuns();
    QByteArray snapshot() const;

    const Clock &m_clock;
    QString m_startId;
    Instant m_horizon;
    std::set<RunKey> m_open;
    std::map<RunKey, RunResult> m_finished;
    std::set<std::pair<Instant, RunId>> m_reported;
    JournalFile m_file;
};

} // namespace carillon
