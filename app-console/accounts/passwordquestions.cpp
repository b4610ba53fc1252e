#include "passwordquestions.h"

#include "widgets/question.h"

namespace carillon {

void PasswordQuestions::change(QWidget *parent, const ViewContext &context)
{
    auto *question = new Question(parent, tr("Change your password"), tr("Change"));
    QLineEdit *current = passwordEdit();
    QLineEdit *password = passwordEdit();
    QLineEdit *again = passwordEdit();
    question->form().add("current", TR("Present password"), current);
    question->form().add("password", TR("New password"), password);
    question->form().add("again", TR("Once more"), again);
    question->ask([=] {
        if (password->text() != again->text()) {
            question->finish(Error{ErrorCode::Invalid, "again", tr("is not the same as the new password")});
            return;
        }
        context.connection.api().changePassword({current->text(), password->text()}, question,
                                                question->finisher<Nothing>([context](Nothing) {
                                                    context.navigator.report(tr("Change your password"), {});
                                                }));
    });
}

void PasswordQuestions::signInAgain(QWidget *parent, Connection &connection)
{
    auto *question = new Question(parent, tr("Sign in again as %1").arg(connection.session().user), tr("Sign in"));
    QLineEdit *password = passwordEdit();
    question->form().add("password", TR("Password"), password);
    question->ask([question, password, &connection] {
        connection.api().signIn({connection.session().user, password->text()}, question,
                                [question, &connection](const Result<Session> &session) {
                                    if (session)
                                        connection.resume(*session);
                                    const bool isWrong = !session && session.error().code == ErrorCode::Unauthorized;
                                    question->finish(session ? Result<>()
                                                         : isWrong
                                                         ? Error{ErrorCode::Unauthorized, "password",
                                                                 tr("The user name or the password is wrong.")}
                                                         : session.error());
                                });
    });
}

} // namespace carillon
