#pragma once

#include "channel.h"
#include "connection/livevalue.h"
#include "queries.h"
#include "tables/listmodel.h"
#include "views/navigator.h"

#include <QWidget>

namespace carillon {

class Table;

/// Where alarms go.
class ChannelsPane : public QWidget
{
    Q_OBJECT

public:
    explicit ChannelsPane(const ViewContext &context);

private:
    ListModel<Channel>::Columns columns() const;
    void askToTest(const Channel &channel);
    void askToDelete(const Channel &channel);

    ViewContext m_context;
    Table *m_table;
    ListModel<Channel> &m_model;
    LiveValue<Page<Channel>> m_request;
};

} // namespace carillon
