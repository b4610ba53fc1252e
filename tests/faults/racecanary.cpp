// Races on purpose, across the threads that the daemons use, to show that the hints have not blinded ThreadSanitizer.

#include "workerthread.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    static int shared = 0;
    carillon::WorkerThread worker("canary");
    worker.post([] { ++shared; });
    ++shared;
    return shared > 0 ? 0 : 1;
}
