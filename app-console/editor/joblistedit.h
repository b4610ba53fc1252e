#pragma once

#include "connection/connection.h"
#include "widgets/controls.h"

#include <QCompleter>
#include <QListWidget>
#include <QStringListModel>

namespace carillon {

/// A list of jobs, which are picked by name as the admin finds them.
class JobListEdit : public QWidget
{
    Q_OBJECT

public:
    /// The names of its parts start with `name`.
    JobListEdit(Connection &connection, const QString &name, const Text &title);

    void setNames(const QStringList &names);
    /// With a name that has been typed and not yet added.
    QStringList names() const;

signals:
    void edited();

private:
    void add(const QString &name);

    QLineEdit *m_search;
    QListWidget *m_list = new QListWidget;
    QStringListModel m_offers;
    QCompleter m_completer{&m_offers};
    LiveValue<Page<Job>> m_request;
};

} // namespace carillon
