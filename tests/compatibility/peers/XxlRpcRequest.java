package com.xxl.rpc.remoting.net.params;

@SuppressWarnings("serial")
public class XxlRpcRequest implements java.io.Serializable {
    public String requestId, accessToken, className, methodName, version;
    public long createMillisTime;
    public Class<?>[] parameterTypes;
    public Object[] parameters;
}
