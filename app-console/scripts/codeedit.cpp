#include "codeedit.h"

#include "scriptlanguages.h"
#include "widgets/livetext.h"

#include <QApplication>

#include <Qsci/qscicommandset.h>

namespace carillon {

CodeEdit::CodeEdit()
{
    setFrameShape(QFrame::NoFrame);
    setUtf8(true);
    setEolMode(EolUnix);
    setTabWidth(4);
    setIndentationsUseTabs(false);
    setAutoIndent(true);
    setBackspaceUnindents(true);
    setCaretLineVisible(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setExtraAscent(2);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 0);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, 8L);
    SendScintilla(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    // The window's keys, which Scintilla would use to cut and copy lines.
    for (const QKeyCombination keys :
         {Qt::CTRL | Qt::Key_L, Qt::CTRL | Qt::SHIFT | Qt::Key_L, Qt::CTRL | Qt::Key_T, Qt::CTRL | Qt::Key_D}) {
        if (QsciCommand *command = standardCommands()->boundTo(keys.toCombined()))
            command->setKey(0);
    }
    connect(this, &QsciScintilla::linesChanged, this,
            [this] { setMarginWidth(0, QString::number(std::max(lines(), 100) * 10)); });
    inEachTheme(this, [this] { setScriptLanguage(m_language); });
}

void CodeEdit::setScript(const Script &script)
{
    if (script.language != m_language)
        setScriptLanguage(script.language);
    if (script.source != text())
        setText(script.source);
}

void CodeEdit::setScriptLanguage(Language language)
{
    m_language = language;
    const ScriptLanguage &syntax = scriptLanguage(language);
    SendScintilla(SCI_SETLEXERLANGUAGE, 0UL, syntax.lexer);
    SendScintilla(SCI_SETKEYWORDS, static_cast<unsigned long>(syntax.keywordSet), syntax.keywords);
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.backquoted.strings", "1");
    applyColours();
    SendScintilla(SCI_STARTSTYLING, 0UL);
}

void CodeEdit::applyColours()
{
    const QPalette colours = QApplication::palette();
    setFont(fixedFont());
    SendScintilla(SCI_STYLESETFONT, STYLE_DEFAULT, fixedFont().family().toUtf8().constData());
    SendScintilla(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT,
                  long(fixedFont().pointSizeF() * int(SC_FONT_SIZE_MULTIPLIER)));
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, colourOf(Tone::Plain));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colours.base().color());
    SendScintilla(SCI_STYLECLEARALL);
    for (const auto &[tone, styles] : scriptLanguage(m_language).styles) {
        for (const int style : styles)
            SendScintilla(SCI_STYLESETFORE, static_cast<unsigned long>(style), colourOf(tone));
    }
    setMarginsForegroundColor(colourOf(Tone::Muted));
    setMarginsBackgroundColor(colours.alternateBase().color());
    setMarginWidth(0, QString::number(std::max(lines(), 100) * 10));
    setCaretForegroundColor(colourOf(Tone::Plain));
    setCaretLineBackgroundColor(colours.alternateBase().color());
    setSelectionBackgroundColor(colours.highlight().color());
    resetSelectionForegroundColor();
}

} // namespace carillon
