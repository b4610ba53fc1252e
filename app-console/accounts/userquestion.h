#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/question.h"

namespace carillon {

/// Makes a user, or changes one's roles and password.
class UserQuestion : public Question
{
    Q_OBJECT

public:
    UserQuestion(QWidget *parent, const ViewContext &context, const std::optional<User> &user);

    static QString describe(const UserRoles &roles);

private:
    UserRoles roles() const;
    void save();
    void showTheirChange();

    ViewContext m_context;
    std::optional<User> m_user;
    QLineEdit *m_name = lineEdit();
    QLineEdit *m_password = passwordEdit();
    QCheckBox *m_isAdministrator;
    QMap<QString, QComboBox *> m_roles;
};

} // namespace carillon
