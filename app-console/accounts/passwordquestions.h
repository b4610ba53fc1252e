#pragma once

#include "connection/connection.h"
#include "views/navigator.h"

#include <QCoreApplication>

namespace carillon {

/// The questions that ask for the user's own password.
class PasswordQuestions
{
    Q_DECLARE_TR_FUNCTIONS(carillon::PasswordQuestions)

public:
    static void change(QWidget *parent, const ViewContext &context);
    /// After the sign-in has ended. Tabs and drafts stay.
    static void signInAgain(QWidget *parent, Connection &connection);
};

} // namespace carillon
