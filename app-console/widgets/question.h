#pragma once

#include "banner.h"
#include "form.h"

#include <QDialog>

namespace carillon {

/// A short question, perhaps with fields. It deletes itself, and keeps what was typed if the answer is refused.
class Question : public QDialog
{
    Q_OBJECT

public:
    /// Enter does not answer a destructive one.
    enum class Kind { Harmless, Destructive };

    Question(QWidget *parent, const QString &title, const QString &verb, Kind kind = Kind::Harmless);

    Form &form() { return *m_form; }
    QPushButton &button() { return *m_button; }
    /// Adds a paragraph.
    Label *explain(const QString &text, Tone tone = Tone::Plain);

    /// Opens it. `submit` is called for each answer, and has to lead to `finish`.
    void ask(const std::function<void()> &submit);
    /// Opens it, and closes it at the answer.
    void confirm(const std::function<void()> &perform);
    /// Opens it with nothing to decide.
    void tell();
    void forbidCancelling() { m_cancel->setEnabled(false); }

    void finish(const Result<> &outcome);
    /// A callback that finishes, after passing a success on to `then`.
    template<class T>
    Callback<T> finisher(const std::function<void(const T &)> &then = {})
    {
        return [this, then](const Result<T> &outcome) {
            finish(outcome ? Result<>() : outcome.error());
            if (outcome && then)
                then(*outcome);
        };
    }

private:
    Banner *m_banner = new Banner("questionBanner");
    Form *m_form = new Form;
    QPushButton *m_button;
    QPushButton *m_cancel;
    Kind m_kind;
};

} // namespace carillon
