# JNA's native half finds its Java half by name.
-keep class com.sun.jna.** { *; }
# JNA reads the bindings' structures by reflection. Android's default rules keep the native methods and the annotations.
-keep class * extends com.sun.jna.** { *; }
# JNA mentions AWT in code that Android never runs.
-dontwarn java.awt.**
