#include "editor.h"

#include "deployment.h"
#include "testing.h"

namespace carillon {

Editor::Editor(const QStringList &admins, const std::vector<PlannedJob *> &jobs, std::mt19937::result_type seed)
    : m_jobs(jobs)
    , m_random(seed)
{
    for (const QString &url : admins)
        m_clients.push_back(std::make_unique<ApiClient>(QList{QUrl(url)}, TlsTrust(), testAdminToken.toLatin1()));
    beginEdit();
}

void Editor::finish()
{
    m_isFinishing = true;
    waitUntil([this] { return !m_isBusy; }, "the last edit", 60s);
}

void Editor::beginEdit()
{
    if (m_isFinishing)
        return;
    PlannedJob &job = *m_jobs[m_editsMade % m_jobs.size()];
    PlannedJob::Edit edit = job.edits.back();
    edit.asked = SystemClock().now();
    if (!edit.enabled || m_random() % 2 == 0)
        edit.enabled = !edit.enabled;
    else
        ++edit.param;
    m_isBusy = true;
    send(job, edit);
}

void Editor::send(PlannedJob &job, PlannedJob::Edit edit)
{
    job.spec.param = QString::number(edit.param);
    ApiClient &api = *m_clients[std::exchange(m_preferred, {}).value_or(m_random() % m_clients.size())];
    api.apply(std::make_shared<JobSet>(JobSet{.jobs = {{job.spec, edit.enabled}}}), this,
              [this, &job, edit](const Result<ApplyReport> &applied) {
                  if (!applied) {
                      QTimer::singleShot(100ms, this, [this, &job, edit] { send(job, edit); });
                      return;
                  }
                  job.edits.emplace_back(edit).acknowledged = SystemClock().now();
                  ++m_editsMade;
                  m_isBusy = false;
                  QTimer::singleShot(Duration(100 + m_random() % 300), this, &Editor::beginEdit);
              });
}

} // namespace carillon
