#include "replacebar.h"

namespace carillon {

ReplaceBar::ReplaceBar(CodeEdit &code)
    : m_code(code)
    , m_find(searchEdit("findText", TR("Find")))
    , m_replacement(named(lineEdit(TR("Replace with")), "replacement", TR("Replace with")))
    , m_matchesCase(checkBox("matchCase", TR("Match case")))
{
    QToolBar *steps =
        toolBar({terse(action(this, {"findPrevious", TR("Previous match"), Symbol::Up}, [this] { findNext(false); })),
                 terse(action(this, {"findNext", TR("Next match"), Symbol::Down}, [this] { findNext(true); }))});
    QToolBar *replacing =
        toolBar({action(this, {"replaceOne", TR("Replace", "text")}, [this] { replaceOne(); }),
                 action(this, {"replaceAll", TR("Replace all")}, [this] { replaceAll(); }),
                 terse(action(this, {"closeFind", TR("Close"), Symbol::Close, Qt::Key_Escape}, [this] {
                     hide();
                     m_code.setFocus();
                 }))});
    setLayout(padded(row({grow(m_find), steps, m_matchesCase, m_outcome, grow(m_replacement), replacing}), 0.5));
    connect(m_find, &QLineEdit::textEdited, this, [this] { search(true, true); });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { findNext(true); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &ReplaceBar::replaceOne);
    hide();
}

void ReplaceBar::open()
{
    if (m_code.hasSelectedText() && !m_code.selectedText().contains(u'\n'))
        m_find->setText(m_code.selectedText());
    show();
    m_find->setFocus();
    m_find->selectAll();
}

void ReplaceBar::findNext(bool isForward)
{
    search(isForward, !isForward);
}

bool ReplaceBar::search(bool isForward, bool fromItsStart, bool wraps)
{
    int line = 0;
    int index = 0;
    m_code.lineIndexFromPosition(
        int(m_code.SendScintilla(fromItsStart ? CodeEdit::SCI_GETSELECTIONSTART : CodeEdit::SCI_GETSELECTIONEND)),
        &line, &index);
    const bool isFound =
        m_code.findFirst(m_find->text(), false, m_matchesCase->isChecked(), false, wraps, isForward, line, index);
    m_outcome->setText(isFound || m_find->text().isEmpty() ? QString() : tr("No match"));
    return isFound;
}

void ReplaceBar::replaceOne()
{
    const Qt::CaseSensitivity sensitivity = m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    if (m_code.hasSelectedText() && m_code.selectedText().compare(m_find->text(), sensitivity) == 0)
        m_code.replaceSelectedText(m_replacement->text());
    findNext(true);
}

void ReplaceBar::replaceAll()
{
    if (m_find->text().isEmpty())
        return;
    const Qt::CaseSensitivity sensitivity = m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const QString before = m_code.text();
    const QString after = QString(before).replace(m_find->text(), m_replacement->text(), sensitivity);
    if (after != before) {
        // In one step, which can be undone.
        const int top = m_code.firstVisibleLine();
        m_code.selectAll();
        m_code.replaceSelectedText(after);
        m_code.setCursorPosition(top, 0);
        m_code.setFirstVisibleLine(top);
    }
    m_outcome->setText(tr("%n replaced", nullptr, int(before.count(m_find->text(), sensitivity))));
}

} // namespace carillon
