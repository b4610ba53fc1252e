package com.xxl.rpc.remoting.net.params;

@SuppressWarnings("serial")
public class XxlRpcResponse implements java.io.Serializable {
    public String requestId, errorMsg;
    public Object result;
}
