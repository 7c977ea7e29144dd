import com.android.apksig.ApkVerifier;
import java.io.File;
import java.security.MessageDigest;
import java.util.HexFormat;

/** Verifies an APK as Android would, and prints its certificate's SHA-256 as keytool does. apksig has no command. */
public final class PrintApkSigner {
    public static void main(String[] arguments) throws Exception {
        ApkVerifier.Result result = new ApkVerifier.Builder(new File(arguments[0])).build().verify();
        if (!result.isVerified()) {
            result.getAllErrors().forEach(System.err::println);
            System.exit(1);
        }
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(result.getSignerCertificates().get(0).getEncoded());
        System.out.println(HexFormat.ofDelimiter(":").withUpperCase().formatHex(digest));
    }
}
