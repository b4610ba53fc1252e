#pragma once

#include "views/navigator.h"

#include <QAction>
#include <QLineEdit>

namespace carillon {

class ExecutorTree;

class ExecutorsScreen : public View
{
    Q_OBJECT

public:
    explicit ExecutorsScreen(const ViewContext &context);

    QString place() const override { return m_search->text(); }
    void goTo(const QString &place) override { m_search->setText(place); }
    void beginSearch() override;

private:
    /// Null unless all that is selected belongs to one.
    const Group *selectedGroup() const;
    void updateActions();
    void setDrained(bool isDrained);

    ViewContext m_context;
    ExecutorTree *m_tree;
    QLineEdit *m_search;
    QAction *m_drain;
    QAction *m_resume;
    QAction *m_create;
    QAction *m_edit;
    QAction *m_remove;
    QAction *m_setToken;
    QAction *m_retireToken;
    QAction *m_removeToken;
    QAction *m_showJobs;
    QAction *m_cutOver;
    QAction *m_clearSearch;
};

} // namespace carillon
