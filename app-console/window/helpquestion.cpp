#include "helpquestion.h"

#include "version.h"
#include "widgets/facts.h"

#include <QFile>
#include <QTextBrowser>

namespace carillon {

namespace {

/// The manual's pages are in the program, and their links lead to each other.
class ManualBrowser : public QTextBrowser
{
public:
    ManualBrowser()
    {
        setFrameShape(QFrame::NoFrame);
        setOpenExternalLinks(true);
        document()->setDocumentMargin(2 * gap());
        setSource(QUrl("qrc:/docs/console.md"));
    }
};

} // namespace

HelpQuestion::HelpQuestion(QWidget *parent, const QList<QAction *> &commands)
    : Question(parent, "Carillon " + productVersion(), tr("Close"))
{
    QList<Facts::Fact> keys;
    for (const QAction *command : commands) {
        if (!command->shortcut().isEmpty())
            keys.append({command->shortcut().toString(QKeySequence::NativeText), command->iconText()});
    }
    auto *first = new Facts;
    auto *second = new Facts;
    first->setFacts(keys.first((keys.size() + 1) / 2));
    second->setFacts(keys.sliced((keys.size() + 1) / 2));
    QTabWidget *pages =
        tabs("helpTabs",
             {{TR("Keys"), scrolling(sheet(padded(row({grow(first), grow(second)}), 2)))},
              {TR("Manual (in English)"), named(new ManualBrowser, "manual", TR("Manual (in English)"))}});
    pages->setMinimumSize(100 * gap(), 56 * gap());
    form().add(pages);
    tell();
}

} // namespace carillon
