#pragma once

#include "job.h"

#include <Qsci/qsciscintilla.h>

namespace carillon {

/// A script with highlighting and line numbers, in the theme's colours.
class CodeEdit : public QsciScintilla
{
public:
    CodeEdit();

    /// Leaves the cursor and the undo history alone if the text is the same.
    void setScript(const Script &script);
    Script script() const { return {m_language, text()}; }
    void setScriptLanguage(Language language);

private:
    void applyColours();

    Language m_language = Language::Shell;
};

} // namespace carillon
