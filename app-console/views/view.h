#pragma once

#include "job.h"

#include <QWidget>

namespace carillon {

/// What the job and run commands act on.
struct Selection
{
    std::vector<Job> jobs;
    std::vector<Run> runs;
};

/// A screen, or the content of a tab, whose title is its window title. The palette offers its actions.
class View : public QWidget
{
    Q_OBJECT

public:
    virtual Selection selection() const { return {}; }
    /// What Back returns to, such as the filter.
    virtual QString place() const { return {}; }
    virtual void goTo(const QString & /*place*/) {}
    /// Ctrl+F
    virtual void beginSearch() {}
    virtual bool hasUnsavedWork() const { return false; }
    /// What it shows beneath the list of screens. The caller takes it.
    virtual QWidget *sidebar() const { return nullptr; }

signals:
    void selectionChanged();
    /// It has done its job, and can be closed without a question.
    void finished();
};

} // namespace carillon
