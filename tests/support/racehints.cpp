// Linked into the programs of a ThreadSanitizer build. The system's Qt is not instrumented, so the sanitizer cannot see
// that a queued call runs after it was posted, and is over by the time it is destroyed or its thread has been waited
// for. This tells it that, and no more.

#include <QThread>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer and the linker set the names
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);

namespace {

class OrderedCall : public QtPrivate::QSlotObjectBase
{
public:
    explicit OrderedCall(QSlotObjectBase *call) : QSlotObjectBase(perform), m_call(call) { __tsan_release(this); }

private:
    static void perform(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool *)
    {
        __tsan_acquire(base);
        auto *self = static_cast<OrderedCall *>(base);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(base);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
        __tsan_release(QThread::currentThread());
    }

    QSlotObjectBase *m_call;
};

} // namespace

extern "C" {

Q_DECL_EXPORT const char *__tsan_default_options()
{
    // QProcess forks in a way that the sanitizer takes for a plain fork.
    return "die_after_fork=0";
}

/// What Qt and GLib themselves allocate, free and wake is guarded by locks that the sanitizer cannot see. So is
/// QtConcurrent's work, which only clients use.
Q_DECL_EXPORT const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libglib-2.0.so\n"
           "race:QtConcurrent::\n";
}

// QMetaObject::invokeMethodImpl
bool __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type, void *result);

bool __wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type, void *result)
{
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, new OrderedCall(call), type, result);
}

// QThread::wait
bool __real__ZN7QThread4waitE14QDeadlineTimer(QThread *thread, QDeadlineTimer deadline);

bool __wrap__ZN7QThread4waitE14QDeadlineTimer(QThread *thread, QDeadlineTimer deadline)
{
    const bool hasEnded = __real__ZN7QThread4waitE14QDeadlineTimer(thread, deadline);
    if (hasEnded)
        __tsan_acquire(thread);
    return hasEnded;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
