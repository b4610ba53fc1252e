#include "storm.h"

#include "faults.h"
#include "testing.h"
#include "timetext.h"

namespace carillon {

Storm::Outcome Storm::run() const
{
    Site site(database, seed);
    Outcome outcome;
    std::vector<Fault> faults = faultsFor(database);
    for (int round = 0; round < rounds; ++round) {
        std::ranges::shuffle(faults, site.random);
        for (const Fault &fault : faults) {
            QTest::qWait(int(site.between(0ms, 1500ms).count()));
            outcome.faults.append(formatInstant(SystemClock().now()) + u' ' + fault.name);
            try {
                fault.strike(site);
                site.leader();
            } catch (const std::runtime_error &error) {
                abandon(outcome.faults.join(u'\n') + ": " + QString::fromUtf8(error.what()));
            }
        }
    }
    QTest::qWait(2000);
    site.windDown(waitsForDeadlines);
    outcome.edits = site.editor->editsMade();
    outcome.findings = site.compareAccounts();
    return outcome;
}

} // namespace carillon
