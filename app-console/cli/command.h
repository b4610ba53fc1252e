#pragma once

#include "invocation.h"
#include "output.h"

namespace carillon {

/// One command of `carillon`. Its help is made from this.
struct Command
{
    QString name;
    QStringList arguments; ///< As the help shows them: "JOB", "[JOB]" if optional, "JOB..." for one or more.
    QString summary;
    QString details;
    QList<QCommandLineOption> options;
    Result<> (*run)(Invocation &);
    bool needsAdmin = true;
};

inline QCommandLineOption jsonOption()
{
    return {"json", "Print JSON."};
}

} // namespace carillon
