#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/controls.h"

namespace carillon {

class Tile;
class TroubleTable;

/// Trouble first; then what is running, what is coming, and how it has been going.
class OverviewScreen : public View
{
    Q_OBJECT

public:
    explicit OverviewScreen(const ViewContext &context);

    Selection selection() const override;

private:
    Tile *tile(const QString &name, const Text &title, Symbol symbol, Tone tone, Screen screen, const QString &place);
    QWidget *makeRunning();
    void showCounts(const std::vector<JobCounts> &counts);
    void showGroups();

    ViewContext m_context;
    TroubleTable *m_trouble;
    Tile *m_failing;
    Tile *m_missed;
    Tile *m_unserved;
    Tile *m_running;
    Tile *m_jobs;
    Tile *m_executors;
    LiveValue<Page<JobCounts>> m_counts;
};

} // namespace carillon
