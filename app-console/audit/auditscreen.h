#pragma once

#include "audit.h"
#include "views/navigator.h"

namespace carillon {

class AuditView;
class FilterBox;

class AuditScreen : public View
{
    Q_OBJECT

public:
    explicit AuditScreen(const ViewContext &context);

    QString place() const override;
    void goTo(const QString &place) override;
    void beginSearch() override;

private:
    void exportTo(const QString &path);

    ViewContext m_context;
    AuditQuery m_query;
    AuditView *m_view;
    FilterBox *m_filter;
};

} // namespace carillon
