package app.calcudoku

import android.content.ActivityNotFoundException
import android.content.Context
import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import app.calcudoku.core.Failure
import app.calcudoku.core.FilePurpose
import app.calcudoku.core.FileRequest
import app.calcudoku.ui.GameModel

/** Gives the function that opens the system's file picker. */
@Composable
internal fun Context.rememberFilePicker(model: GameModel): (FileRequest) -> Unit {
    // The request is saved, because the process may die while the picker is open.
    var purpose by rememberSaveable { mutableStateOf(FilePurpose.BACKUP) }
    var mostBytes by rememberSaveable { mutableIntStateOf(0) }
    val picker =
        rememberLauncherForActivityResult(ActivityResultContracts.OpenDocument()) { uri ->
            if (uri != null) model.openFile(FileRequest(purpose, mostBytes)) { contentResolver.openInputStream(uri) }
        }
    return { request ->
        purpose = request.purpose
        mostBytes = request.mostBytes
        try {
            // Any type, since apps that pass a file on often lose its type.
            picker.launch(arrayOf("*/*"))
        } catch (_: ActivityNotFoundException) {
            model.report(Failure.UnreadableFile(request.purpose))
        }
    }
}
