#pragma once

#include "accounts.h"
#include "apiclient.h"

#include <random>

namespace carillon {

/// Stops, starts and edits jobs, one call at a time and each through an admin chosen at random, whatever else is going
/// on. It repeats an edit until that is acknowledged, and notes it in the job's plan.
class Editor : public QObject
{
public:
    Editor(const QStringList &admins, const std::vector<PlannedJob *> &jobs, std::mt19937::result_type seed);

    int editsMade() const { return m_editsMade; }
    /// Has the next edit go through this admin first.
    void preferAdmin(int index) { m_preferred = index; }
    /// Waits for the edit that is under way.
    void finish();

private:
    void beginEdit();
    void send(PlannedJob &job, PlannedJob::Edit edit);

    std::vector<std::unique_ptr<ApiClient>> m_clients;
    std::vector<PlannedJob *> m_jobs;
    std::mt19937 m_random;
    std::optional<int> m_preferred;
    int m_editsMade = 0;
    bool m_isBusy = false;
    bool m_isFinishing = false;
};

} // namespace carillon
