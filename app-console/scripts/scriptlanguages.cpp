#include "scriptlanguages.h"

namespace carillon {

namespace {

// The numbers are the styles of each lexer in Scintilla's SciLexer.h, which QScintilla does not install.
std::vector<std::pair<Tone, std::vector<int>>> stylesOf(std::vector<int> comments, std::vector<int> keywords,
                                                        std::vector<int> strings, std::vector<int> numbers,
                                                        std::vector<int> names)
{
    return {{Tone::Muted, std::move(comments)},
            {Tone::Special, std::move(keywords)},
            {Tone::Good, std::move(strings)},
            {Tone::Doubtful, std::move(numbers)},
            {Tone::Accent, std::move(names)}};
}

ScriptLanguage python(const char *starter)
{
    return {"python",
            "False None True and as assert async await break class continue def del elif else except finally for from "
            "global if import in is lambda nonlocal not or pass raise return try while with yield",
            0, stylesOf({1, 12}, {5}, {3, 4, 6, 7, 13, 16, 17, 18, 19}, {2}, {8, 9, 15}), starter};
}

ScriptLanguage likeC(const char *keywords, const char *starter)
{
    return {"cpp", keywords, 0, stylesOf({1, 2, 3, 15}, {5}, {6, 7, 12, 14, 20}, {4}, {}), starter};
}

} // namespace

const ScriptLanguage &scriptLanguage(Language language)
{
    static const std::array<ScriptLanguage, enumNames<Language>.size()> languages{
        ScriptLanguage{
            "bash",
            "break case cd continue do done echo elif else esac eval exec exit export fi for function if in local "
            "printf read return set shift source then trap unset until while",
            0, stylesOf({2}, {4}, {5, 6, 11, 12, 13}, {3}, {9, 10}),
            "set -euo pipefail\nparam=$1 shard=$2 shards=$3\n\necho \"param=$param shard=$shard/$shards\"\n"},
        python(
            "import sys\n\nparam, shard, shards = sys.argv[1:4]\nprint(f\"param={param} shard={shard}/{shards}\")\n"),
        python("import sys\n\nparam, shard, shards = sys.argv[1:4]\nprint(\"param=%s shard=%s/%s\" % (param, shard, "
               "shards))\n"),
        likeC(
            "async await break case catch class const continue default delete do else export extends false finally for "
            "function if import in instanceof let new null of return switch this throw true try typeof undefined var "
            "while",
            "const [param, shard, shards] = process.argv.slice(2);\nconsole.log(`param=${param} "
            "shard=${shard}/${shards}`);\n"),
        ScriptLanguage{
            "phpscript",
            "array as break case catch class const continue do echo else elseif exit false finally fn for foreach "
            "function if match new null private public require return static switch throw true try use while",
            4, stylesOf({124, 125}, {121}, {119, 120}, {122}, {104, 123, 126}),
            "<?php\n[, $param, $shard, $shards] = $argv;\necho \"param=$param shard=$shard/$shards\\n\";\n"},
        ScriptLanguage{
            "powershell",
            "begin break catch continue do else elseif end exit finally for foreach function if in param process "
            "return switch throw trap try until while",
            0, stylesOf({1, 13, 16}, {8}, {2, 3, 14, 15}, {4}, {5}),
            "param($Param, $Shard, $Shards)\n$ErrorActionPreference = 'Stop'\n\nWrite-Output \"param=$Param "
            "shard=$Shard/$Shards\"\n"},
        likeC("boolean break case catch class def default do double else extends false final finally for if implements "
              "import "
              "in int long new null package private protected public return static switch this throw throws true try "
              "void while",
              "import com.xxl.job.core.context.XxlJobHelper\nimport com.xxl.job.core.handler.IJobHandler\n\n"
              "class Task extends IJobHandler {\n    void execute() {\n        XxlJobHelper.log(\"param={}\", "
              "XxlJobHelper.getJobParam())\n    }\n}\n"),
    };
    return languages[size_t(language)];
}

} // namespace carillon
