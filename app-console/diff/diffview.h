#pragma once

#include "linediff.h"
#include "widgets/controls.h"

#include <QScrollBar>
#include <QTableView>

namespace carillon {

/// Two states of a job, or of anything else with fields, side by side. The work is done off this thread.
class DiffView : public QWidget
{
    Q_OBJECT

public:
    struct Side
    {
        Text title = fixedText({});
        JsonText fields;
    };

    explicit DiffView(const QString &name);

    void compare(const Side &left, const Side &right);

private:
    class Model;

    /// To the start of the next stretch of changes, or with -1 the previous.
    void goToChange(int direction);
    void fitScrollBar();

    Model *m_model;
    QTableView *m_view = new QTableView;
    QScrollBar *m_sideways = new QScrollBar(Qt::Horizontal); ///< In characters, for both sides.
    int m_longestLine = 0;
    Side m_left;
    Side m_right;
    Label *m_leftTitle = heading()->eliding();
    Label *m_rightTitle = heading()->eliding();
    std::unique_ptr<QObject> m_work;
};

} // namespace carillon
