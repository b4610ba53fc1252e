#include <carillon/executor.h>

#include "daemonprocess.h"
#include "executorservice.h"
#include "processsignals.h"
#include "servicemanager.h"

#include <QCoreApplication>
#include <QTimer>

#include <future>
#include <thread>

namespace carillon {

namespace {

/// For a process that is only an executor, whose signals and whose line to systemd are therefore the executor's.
void runAsDaemon(ExecutorService &service, const ProcessSignals &processSignals, ServiceManager &serviceManager)
{
    QObject::connect(&processSignals, &ProcessSignals::stopRequested, &service, [&] {
        serviceManager.reportStopping(service.longestStop());
        service.stop();
    });
    QObject::connect(&processSignals, &ProcessSignals::reloadRequested, &service,
                     [&] { serviceManager.reload([&] { service.reloadCertificates(); }); });
    if (!ServiceManager::isListening())
        return;

    // All of the executor's own work goes through the event loop that runs this timer.
    auto *pulse = new QTimer(&service);
    QObject::connect(pulse, &QTimer::timeout, &service, [&] { serviceManager.reportProgress(service.status()); });
    pulse->start(serviceManager.progressInterval());
    serviceManager.reportReady(service.status());
}

} // namespace

struct Executor::Private
{
    /// Serves on the calling thread until the service has stopped. `started` hears how the start went.
    void serve(const QStringList &arguments, const std::function<void(Result<ExecutorService *>)> &started) const
    {
        // First, because it is what gives a plain thread the means to run timers and sockets.
        QEventLoop loop;
        const SystemClock clock;
        const Result<ExecutorSettings> settings = ExecutorSettings::load(arguments);
        auto service = settings ? ExecutorService::start(*settings, handlers, clock) : settings.error();
        if (!service) {
            started(service.error());
            return;
        }

        QObject::connect(service->get(), &ExecutorService::stopped, &loop, &QEventLoop::quit);
        started(service->get());
        loop.exec();
    }

    Handlers handlers;
    std::thread thread;
    ExecutorService *background = nullptr;
};

Executor::Executor() : m_private(std::make_unique<Private>()) {}

Executor::~Executor()
{
    stop();
}

void Executor::addHandler(const std::string &name, Handler handler)
{
    m_private->handlers[QString::fromStdString(name)] = std::move(handler);
}

int Executor::run(int argc, char **argv)
{
    prepareDaemonProcess("carillon-executor");
    const QCoreApplication application(argc, argv);
    const ProcessSignals processSignals;
    const SystemClock clock;
    ServiceManager serviceManager(clock);
    int exitCode = 0;
    m_private->serve(QCoreApplication::arguments(), [&](const Result<ExecutorService *> &service) {
        if (service)
            runAsDaemon(**service, processSignals, serviceManager);
        else
            exitCode = reportStartFailure(service.error());
    });
    return exitCode;
}

void Executor::start(const std::vector<std::string> &flags)
{
    if (m_private->thread.joinable())
        throw std::runtime_error("the executor is already running");
    const auto started = std::make_shared<std::promise<Result<ExecutorService *>>>();
    m_private->thread = std::thread([this, flags, started] {
        // Qt needs an application object, and a program that does not use Qt has none.
        int argc = 1;
        std::string name = "carillon-executor";
        char *argv = name.data();
        const auto application =
            QCoreApplication::instance() ? nullptr : std::make_unique<QCoreApplication>(argc, &argv);

        QStringList arguments{QString::fromStdString(name)};
        for (const std::string &flag : flags)
            arguments.append(QString::fromStdString(flag));
        m_private->serve(arguments, [&](const Result<ExecutorService *> &service) { started->set_value(service); });
    });

    const Result<ExecutorService *> service = started->get_future().get();
    if (!service) {
        m_private->thread.join();
        throw std::runtime_error(service.error().text().toStdString());
    }
    m_private->background = *service;
}

void Executor::reloadCertificates()
{
    if (m_private->thread.joinable())
        QMetaObject::invokeMethod(m_private->background, &ExecutorService::reloadCertificates, Qt::QueuedConnection);
}

void Executor::stop()
{
    if (!m_private->thread.joinable())
        return;
    QMetaObject::invokeMethod(m_private->background, &ExecutorService::stop, Qt::QueuedConnection);
    m_private->thread.join();
}

} // namespace carillon
