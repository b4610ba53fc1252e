#pragma once

#include "codeedit.h"
#include "widgets/controls.h"

namespace carillon {

/// Find and replace in a script. It is hidden until it is opened.
class ReplaceBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReplaceBar(CodeEdit &code);

    void open();
    void findNext(bool isForward);

private:
    /// From this end of the selection.
    bool search(bool isForward, bool fromItsStart, bool wraps = true);
    void replaceOne();
    void replaceAll();

    CodeEdit &m_code;
    QLineEdit *m_find;
    QLineEdit *m_replacement;
    QCheckBox *m_matchesCase;
    Label *m_outcome = new Label({}, Tone::Muted);
};

} // namespace carillon
