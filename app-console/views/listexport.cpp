#include "listexport.h"

namespace carillon {

ExportProgress::ExportProgress(QWidget *parent, Navigator &navigator, const QString &path)
    : Question(parent, tr("Export to %1").arg(path), {})
    , m_navigator(navigator)
    , m_count(explain({}))
{
    button().hide();
    showCount(0);
    open();
}

void ExportProgress::showCount(size_t items)
{
    m_count->setText(tr("Fetched so far: %L1").arg(items));
}

void ExportProgress::end(const Result<> &outcome)
{
    m_navigator.report(windowTitle(), outcome);
    accept();
}

} // namespace carillon
