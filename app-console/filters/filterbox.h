#pragma once

#include "filtergrammar.h"
#include "widgets/controls.h"
#include "widgets/remembered.h"

#include <QCompleter>
#include <QStringListModel>
#include <QTimer>

namespace carillon {

/// A line for a filter, which completes its terms and says what is wrong with them as they are typed.
class FilterBox : public QWidget, public Remembered
{
    Q_OBJECT

public:
    /// `apply` is given each new text, and says whether it makes sense.
    FilterBox(const QString &name, const Text &placeholder, std::function<FilterKeys()> keys,
              std::function<Result<>(const QString &)> apply);

    QString text() const { return m_edit->text(); }
    /// Applies it at once.
    void setText(const QString &text);
    void setTerm(const FilterTerm &term) { setText(withTerm(text(), term)); }
    void beginTyping();
    /// Beneath the tool bar, where the owner puts it.
    QWidget *problem() const { return m_problem; }

    QVariant savedState() const override { return text(); }
    void restoreState(const QVariant &state) override { setText(state.toString()); }

signals:
    /// Enter or Down: the user wants to go on to the rows.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void apply();
    QString termAtCursor() const;
    void offerCompletions();
    void complete(const QString &term);

    std::function<FilterKeys()> m_keys;
    std::function<Result<>(const QString &)> m_apply;
    QLineEdit *m_edit;
    Label *m_problem = (new Label({}, Tone::Bad))->wrapping();
    QStringListModel m_offers;
    QCompleter m_completer{&m_offers};
    QTimer m_typingPause;
};

} // namespace carillon
