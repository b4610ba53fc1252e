#pragma once

#include "job.h"
#include "look/theme.h"

namespace carillon {

/// How Scintilla highlights a language, and what a new script in it starts as.
struct ScriptLanguage
{
    const char *lexer;
    const char *keywords;
    int keywordSet;
    std::vector<std::pair<Tone, std::vector<int>>> styles;
    const char *starter;
};

const ScriptLanguage &scriptLanguage(Language language);

} // namespace carillon
