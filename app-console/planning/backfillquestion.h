#pragma once

#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "views/navigator.h"
#include "widgets/question.h"

#include <QSpinBox>

namespace carillon {

class Table;

/// Starts a backfill, once its fires have been shown.
class BackfillQuestion : public Question
{
    Q_OBJECT

public:
    BackfillQuestion(QWidget *parent, Connection &connection, Navigator &navigator, const Job &job);

private:
    ListModel<PlannedFire>::Columns columns() const;
    void fetchPreview(const QObject *guard, const Callback<BackfillPreview> &done);
    void showPreview(const BackfillPreview &preview);

    Connection &m_connection;
    Job m_job;
    BackfillRequest m_previewed;
    QLineEdit *m_from = lineEdit();
    QLineEdit *m_to;
    QSpinBox *m_concurrency = new QSpinBox;
    QCheckBox *m_withChildren;
    Table *m_table;
    ListModel<PlannedFire> &m_fires;
    Label *m_count = nullptr;
    LiveValue<BackfillPreview> m_request;
};

} // namespace carillon
