#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

#include <QFrame>

namespace carillon {

/// Goes to or does anything by a few letters of its name. It deletes itself when it closes.
class CommandPalette : public QFrame
{
    Q_OBJECT

public:
    CommandPalette(QWidget *parent, const ViewContext &context, const QList<QAction *> &commands);

signals:
    void profileChosen(const carillon::Profile &profile);
    void linkChosen(const carillon::Link &link);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Entry
    {
        QChar kind; ///< The prefix that narrows the list to such entries.
        QString key;
        QString text;
        QString detail;
        QIcon icon;
        std::function<void()> perform;
        int score = 0;
    };

    struct Question
    {
        QChar kind;
        QString words;
    };

    Question question() const;
    std::vector<Entry> localEntries(const QList<QAction *> &commands);
    std::vector<Entry> typedEntries(const Question &asked);
    void fetchJobs(const QObject *context, const Callback<Page<Job>> &done);
    void list();
    void choose(int row);
    QString recentKey() const;

    ViewContext m_context;
    QStringList m_recent;
    std::vector<Entry> m_local;
    std::vector<Entry> m_jobs;
    QLineEdit *m_edit;
    Table *m_table;
    ListModel<Entry> &m_model;
    bool m_hasMoved = false;
    bool m_choosesWhenLoaded = false;
    LiveValue<Page<Job>> m_request;
};

} // namespace carillon
