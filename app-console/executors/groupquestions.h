#pragma once

#include "connection/connection.h"
#include "views/navigator.h"

namespace carillon {

/// The questions by which an administrator changes a group.
class GroupQuestions : public QObject
{
    Q_OBJECT

public:
    GroupQuestions(QWidget *owner, const ViewContext &context) : QObject(owner), m_owner(owner), m_context(context) {}

    /// With no group, makes one.
    void edit(const std::optional<Group> &group);
    void remove(const Group &group);
    void setToken(const Group &group);
    void retirePreviousToken(const Group &group);
    void removeToken(const Group &group);

private:
    QWidget *m_owner;
    ViewContext m_context;
};

} // namespace carillon
